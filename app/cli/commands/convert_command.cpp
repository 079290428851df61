#include "app/authoring/convert/convert_show.h"
#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/show/load.h"
#include "common/text/text.h"

#include <fmt/format.h>

namespace curio::cli {

ExitStatus convert(const ConvertOptions& options)
{
    Problems problems;
    content::Show show = show::load(options.show, problems).show;
    Form form(show.mapFile.filename(), problems);
    const std::vector<authoring::Conversion> made =
        authoring::convertShow(show, options.all, form, ProgressBar().reporter());
    for (const authoring::Conversion& one : made)
        fmt::print("{} ({}) -> {}\n", printable(one.media->name),
                   one.reason.empty() ? "loudness" : printable(one.reason), printable(one.copy.string()));
    if (!made.empty())
        fmt::print("Converted {}. The originals are kept, and the kiosk plays the copies.\n",
                   counted(made.size(), "file"));
    else if (!anyError(problems))
        fmt::print("Nothing needs converting.\n");
    return printProblems(problems);
}

} // namespace curio::cli
