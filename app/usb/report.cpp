#include "app/usb/report.h"

#include "common/text/text.h"
#include "common/wall_clock.h"

#include <fmt/format.h>

namespace curio::usb {

namespace {

template <typename Items, typename Describe = std::identity>
std::string section(std::string_view heading, const Items& items, Describe describe = {})
{
    std::string lines;
    for (const auto& item : items)
        if (const std::string line = std::invoke(describe, item); !line.empty())
            lines += "  - " + printable(line) + "\n";
    return lines.empty() ? "" : fmt::format("\n{}\n{}", heading, lines);
}

std::string problemsOf(const Problems& problems, Problem::Level level, std::string_view heading)
{
    return section(heading, problems, [level](const Problem& problem) {
        return problem.level == level ? problem.describe() : "";
    });
}

std::string filesWritten(const WrittenBack& written)
{
    const auto line = [](const std::string& name, const char* what) {
        return name.empty() ? "" : name + ": " + what;
    };
    return section("Written to this folder:",
                   std::array{line(written.newCards, "only the new cards, to print"),
                              line(written.allCards, "all the cards"),
                              line(written.map, "the map, with each card's label and the staff's codes"),
                              line(written.key, "lets this stick in next time")});
}

std::string whenItPlays(const std::pair<std::string, std::string>& role)
{
    return role.first + (role.second == "intro"  ? ": plays at the start"
                         : role.second == "idle" ? ": plays while waiting for a visitor"
                                                 : ": plays for a code that is not in the show");
}

} // namespace

std::string verdictOn(const library::Imported& result)
{
    const library::Committed& done = result.committed;
    if (!result.ok())
        return "Nothing was changed";
    if (!done.trouble.empty())
        return "Changed, but the disk has a fault";
    if (done.changes.retiredStaffCards > 0 && done.changes.deadCards.empty())
        return "Print the new staff cards";
    if (const std::size_t dead = done.changes.deadCards.size(); dead > 0 && !result.replacedDemo)
        return "Changed: " + counted(dead, "card") + (dead == 1 ? " stops" : " stop") + " working";
    if (needsAttention(result))
        return "Changed: " + counted(done.changes.removed.size(), "clip") + " removed";
    if (result.restored)
        return "The export is restored";
    if (done.newShow)
        return done.newSettings ? "The new show and settings are in" : "The new show is in";
    return done.newSettings ? "The new settings are in" : "The box has all this already";
}

bool needsAttention(const library::Imported& result)
{
    return !result.committed.trouble.empty() || result.committed.changes.retiredStaffCards > 0 ||
           (!result.committed.changes.removed.empty() && !result.replacedDemo);
}

std::string listOf(const library::Changes& changes)
{
    return section("Removed:", changes.removed) +
           section("These printed cards no longer work:", changes.deadCards) +
           section("Added:", changes.added) + section("Changed:", changes.changed) +
           section("These now play another file:", changes.replaced) +
           section("Settings changed:", changes.settings) +
           (changes.retiredStaffCards > 0
                ? "\nNo longer working for staff: " + counted(changes.retiredStaffCards, "old card") + ".\n"
                : "") +
           (changes.newStaffCards > 0 ? "\nNew for staff: " + counted(changes.newStaffCards, "card") + ".\n"
                                      : "");
}

std::string reportOn(const library::Imported& result, const WrittenBack& written)
{
    std::string report =
        fmt::format("Curio, {}\n\n{}.\n", WallClock::now().dateAndTime(), verdictOn(result)) +
        problemsOf(result.problems, Problem::Level::Error, "Mend this, then try again:");
    if (result.ok())
        report += result.replacedDemo ? "\nIt replaces the demo.\n" : listOf(result.committed.changes);
    if (result.ok() && result.committed.undoable && !result.replacedDemo)
        report +=
            "\nThe version before is kept. To go back, show the undo card twice, or run \"curio undo\".\n";
    report += problemsOf(result.problems, Problem::Level::Warning, "Worth a look:");
    if (!result.ok())
        return report;

    report += section("Not used, since the map has no entry for them:", result.unused,
                      [](const std::filesystem::path& name) { return name.string(); }) +
              filesWritten(written) +
              section("The cards:", result.cards,
                      [](const auto& card) { return card.first + ": " + card.second; }) +
              section("With no card:", result.roles, whenItPlays);
    if (!written.map.empty())
        report += "\nYou can change the labels in " + written.map +
                  " with any text editor. To take a card out of the "
                  "show, remove its entry.\nA file that you rename or move keeps its card.\n"
                  "Keep this stick from visitors: it holds the staff's codes.\n";
    return report;
}

} // namespace curio::usb
