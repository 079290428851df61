#include "app/cli/authoring_commands.h"

#include "app/authoring/convert_show.h"
#include "app/authoring/make_map.h"
#include "app/authoring/stats_text.h"
#include "app/cli/progress_bar.h"
#include "app/library/save_map.h"
#include "app/runtime/load_programme.h"
#include "app/runtime/paths.h"
#include "common/files/disk.h"
#include "common/files/file_bytes.h"
#include "common/text.h"

#include <fmt/core.h>

namespace curio::cli {

namespace {

ExitStatus tellProblems(const Problems& problems)
{
    std::fflush(stdout);
    for (const Problem& problem : problems)
        fmt::print(stderr, "{}\n", printable(problem.describe()));
    return anyError(problems) ? ExitStatus::BadInput : ExitStatus::Fine;
}

} // namespace

ExitStatus newMap(const NewOptions& options)
{
    using StaffCards = authoring::MapRules::StaffCards;
    const auto made = authoring::makeMap(options.folder, {options.renewStaffCards ? StaffCards::Renew
                                                          : options.staffCards    ? StaffCards::Complete
                                                                                  : StaffCards::Keep});
    library::saveMap(made);
    for (const auto& [place, what] : made.added)
        fmt::print("  {:<20}  {}\n", printable(place), printable(what));
    const std::string map = printable(made.mapFile.string());
    if (made.isNew)
        fmt::print("Wrote {}. Open it to change the labels, then run \"curio check\".\n", map);
    else if (made.added.empty())
        fmt::print("Nothing was added to {}.\n", map);
    else
        fmt::print("Added {} to {}.\n", made.added.size() == 1 ? "this" : "these", map);
    if (Problems older; !made.isNew && !runtime::loadProgramme(options.folder, older).mistakes.empty())
        fmt::print(
            "The map has mistakes, such as an entry whose file has gone; \"curio check\" lists them.\n");
    return tellProblems(made.problems);
}

ExitStatus cards(const CardsOptions& options)
{
    requireReplaceable(options.pdf, authoring::isCardsPdf);
    Problems problems;
    const kiosk::Programme programme = runtime::loadProgramme(options.show, problems);
    Form form(programme.show.mapFile.filename(), problems);
    const auto drawn =
        authoring::drawCards(programme, programme.show.items, options.layout, form, ProgressBar().reporter());
    const ExitStatus status = tellProblems(problems);
    if (drawn.cards == 0)
        throw std::runtime_error("there is no code to print; \"curio new\" gives each clip one");
    writeBytes(options.pdf, drawn.pdf);
    fmt::print("Wrote {}: {} on {}.\n", printable(options.pdf.string()), counted(drawn.cards, "card"),
               counted(drawn.pages, "page"));
    return status;
}

ExitStatus convert(const ConvertOptions& options)
{
    Problems problems;
    content::Show show = runtime::loadProgramme(options.show, problems).show;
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
    return tellProblems(problems);
}

ExitStatus stats(const StatsOptions& options)
{
    const auto folder = runtime::stateFolder(options.stateFolder);
    const bool everyShow = options.show.empty();
    Problems problems;
    auto show = kiosk::CountedShow::of(everyShow ? content::Show()
                                                 : runtime::loadProgramme(options.show, problems).show);
    std::vector<store::Count> counts;
    if (exists(store::Store::fileIn(folder))) { // looking makes no file
        const store::Store store(folder);
        counts = store.counts(everyShow ? std::nullopt
                                        : std::optional(store.findShow(show).value_or(store::unknownShow)));
    }
    for (store::Count& count : counts)
        if (count.kind == store::Count::Kind::Item && show.labels.contains(count.name))
            count.label = show.labels[count.name];
    const auto asText = options.json  ? authoring::statsJson
                        : options.csv ? authoring::statsCsv
                                      : authoring::statsTable;
    fmt::print("{}", asText(counts, everyShow));
    return tellProblems(problems);
}

} // namespace curio::cli
