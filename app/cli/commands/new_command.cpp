#include "app/cli/commands.h"
#include "app/library/save_map.h"
#include "app/show/load.h"
#include "common/text/text.h"

#include <fmt/format.h>

namespace curio::cli {

ExitStatus newMap(const NewOptions& options)
{
    using StaffCards = authoring::MapRules::StaffCards;
    const auto made = authoring::makeMap(options.folder, {options.renewStaffCards ? StaffCards::Renew
                                                          : options.staffCards    ? StaffCards::Complete
                                                                                  : StaffCards::Keep,
                                                          options.spreadsheet});
    library::saveMap(made);
    for (const auto& [place, what] : made.added)
        fmt::print("  {:<20}  {}\n", printable(place), printable(what));
    const std::string map = printable(made.mapFile.string());
    if (made.isNew)
        fmt::print("Wrote {}. Open it to change the labels, then run \"curio check\".\n", map);
    else if (made.added.empty() && !made.updated.empty())
        fmt::print("Updated {} in {}.\n", counted(made.updated.size(), "item"), map);
    else if (made.added.empty())
        fmt::print("Nothing was added to {}.\n", map);
    else
        fmt::print("Added {} to {}.\n", made.added.size() == 1 ? "this" : "these", map);
    if (options.renewStaffCards)
        fmt::print("The old staff cards no longer work. \"curio cards\" prints the new ones.\n");
    if (Problems older; !made.isNew && !show::load(options.folder, older).mistakes.empty())
        fmt::print(
            "The map has mistakes, such as an entry whose file has gone; \"curio check\" lists them.\n");
    return printProblems(made.problems);
}

} // namespace curio::cli
