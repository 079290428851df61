#include "app/authoring/cards/draw_cards.h"
#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/show/load.h"
#include "common/files/disk.h"
#include "common/files/file_bytes.h"
#include "common/text/text.h"
#include "content/files/listing.h"

#include <fmt/format.h>

namespace curio::cli {

ExitStatus cards(const CardsOptions& options)
{
    requireReplaceable(options.pdf, content::isOwnPdf);
    Problems problems;
    const show::LoadedShow loaded = show::load(options.show, problems);
    Form form(loaded.show.mapFile.filename(), problems);
    const auto drawn =
        authoring::drawCards(loaded, loaded.show.items, options.layout, form, ProgressBar().reporter());
    const ExitStatus status = printProblems(problems);
    if (drawn.cards == 0)
        throw std::runtime_error("there is no code to print; \"curio new\" gives each clip one");
    writeBytes(options.pdf, drawn.pdf);
    fmt::print("Wrote {}: {} on {}.\n", printable(options.pdf.string()), counted(drawn.cards, "card"),
               counted(drawn.pages, "page"));
    return status;
}

} // namespace curio::cli
