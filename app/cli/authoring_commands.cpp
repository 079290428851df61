#include "app/cli/authoring_commands.h"

#include "app/authoring/convert_show.h"
#include "app/authoring/make_map.h"
#include "app/authoring/stats_text.h"
#include "app/cli/progress_bar.h"
#include "app/runtime/load_programme.h"
#include "app/runtime/paths.h"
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
    const auto made =
        authoring::makeMap(options.folder, {.restoreStaffCards = options.staffCards}, ProgressBar().work());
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
    const auto written =
        authoring::writeCards(options.show, options.pdf, options.rules, ProgressBar().work());
    const ExitStatus status = tellProblems(written.problems);
    if (written.cards == 0)
        throw std::runtime_error("there is no code to print; \"curio new\" gives each clip one");
    fmt::print("Wrote {}: {} on {}.\n", printable(options.pdf.string()), counted(written.cards, "card"),
               counted(written.pages, "page"));
    return status;
}

ExitStatus convert(const ConvertOptions& options)
{
    const auto converted =
        authoring::convertShow(options.show, {.everyClip = options.all}, ProgressBar().work());
    for (const auto& [original, copy, reason] : converted.made)
        fmt::print("{} ({}) -> {}\n", printable(original.string()), printable(reason),
                   printable(copy.string()));
    if (!converted.made.empty())
        fmt::print("Converted {}. The originals are kept, and the kiosk plays the copies.\n",
                   counted(converted.made.size(), "file"));
    else if (!anyError(converted.problems))
        fmt::print("Nothing needs converting.\n");
    return tellProblems(converted.problems);
}

ExitStatus stats(const StatsOptions& options)
{
    const auto folder = runtime::stateFolder(options.stateFolder);
    const bool counting = exists(store::Store::fileIn(folder)); // looking makes no file
    Problems problems;
    const content::Show show =
        options.show.empty() ? content::Show() : runtime::loadProgramme(options.show, problems).show;
    const auto rows =
        authoring::statsOf(counting ? store::Store(folder).counts() : std::vector<store::Count>(), show);
    fmt::print("{}", options.json ? statsJson(rows) : options.csv ? statsCsv(rows) : statsTable(rows));
    return tellProblems(problems);
}

} // namespace curio::cli
