#include "app/usb/report.h"

#include "common/text/text.h"
#include "common/wall_clock.h"

#include <fmt/format.h>

namespace curio::usb {

namespace {

using content::Translator;

template <typename Items, typename Describe = std::identity>
std::string section(std::string_view heading, const Items& items, Describe describe = {})
{
    std::string lines;
    for (const auto& item : items)
        if (const std::string line = std::invoke(describe, item); !line.empty())
            lines += "  - " + printable(line) + "\n";
    return lines.empty() ? "" : fmt::format("\n{}\n{}", heading, lines);
}

std::string paragraph(const std::string& text)
{
    return "\n" + text + "\n";
}

std::string problemsOf(const Problems& problems, Problem::Level level, std::string_view heading)
{
    return section(heading, problems, [level](const Problem& problem) {
        return problem.level == level ? problem.describe() : "";
    });
}

std::string filesWritten(const WrittenBack& written, const Translator& tr)
{
    const auto line = [](const std::string& name, const std::string& what) {
        return name.empty() ? "" : name + ": " + what;
    };
    return section(tr("Written to this folder:"),
                   std::array{line(written.newCards, tr("only the new cards, to print")),
                              line(written.allCards, tr("all the cards")),
                              line(written.map, tr("the map, with each card's label and the staff's codes")),
                              line(written.key, tr("lets this stick in next time"))});
}

std::string whenItPlays(const std::pair<std::string, std::string>& role, const Translator& tr)
{
    return role.second == "intro"  ? tr("{0}: plays at the start", role.first)
           : role.second == "idle" ? tr("{0}: plays while waiting for a visitor", role.first)
                                   : tr("{0}: plays for a code that is not in the show", role.first);
}

} // namespace

std::string verdictOn(const library::Imported& result)
{
    const auto tr = Translator::of(result.language);
    const library::Committed& done = result.committed;
    if (!result.ok())
        return tr("Nothing was changed");
    if (!done.trouble.empty())
        return tr("Changed, but the disk has a fault");
    if (done.changes.retiredStaffCards > 0 && done.changes.deadCards.empty())
        return tr("Print the new staff cards");
    if (const std::size_t dead = done.changes.deadCards.size(); dead > 0 && !result.replacedDemo)
        return tr("Changed: {0, plural, one {# card stops} other {# cards stop}} working", dead);
    if (needsAttention(result))
        return tr("Changed: {0, plural, one {# clip} other {# clips}} removed", done.changes.removed.size());
    if (result.restored)
        return tr("The export is restored");
    if (done.newShow)
        return done.newSettings ? tr("The new show and settings are in") : tr("The new show is in");
    return done.newSettings ? tr("The new settings are in") : tr("The box has all this already");
}

bool needsAttention(const library::Imported& result)
{
    return !result.committed.trouble.empty() || result.committed.changes.retiredStaffCards > 0 ||
           (!result.committed.changes.removed.empty() && !result.replacedDemo);
}

std::string listOf(const library::Changes& changes, const Translator& tr)
{
    return section(tr("Removed:"), changes.removed) +
           section(tr("These printed cards no longer work:"), changes.deadCards) +
           section(tr("Added:"), changes.added) + section(tr("Changed:"), changes.changed) +
           section(tr("These now play another file:"), changes.replaced) +
           section(tr("Settings changed:"), changes.settings) +
           (changes.retiredStaffCards > 0
                ? paragraph(
                      tr("No longer working for staff: {0, plural, one {# old card} other {# old cards}}.",
                         changes.retiredStaffCards))
                : "") +
           (changes.newStaffCards > 0
                ? paragraph(
                      tr("New for staff: {0, plural, one {# card} other {# cards}}.", changes.newStaffCards))
                : "");
}

std::string reportOn(const library::Imported& result, const WrittenBack& written)
{
    const auto tr = Translator::of(result.language);
    std::string report =
        fmt::format("Curio, {}\n\n{}.\n", WallClock::now().dateAndTime(), verdictOn(result)) +
        problemsOf(result.problems, Problem::Level::Error, tr("Mend this, then try again:"));
    if (result.ok())
        report += result.replacedDemo ? paragraph(tr("It replaces the demo."))
                                      : listOf(result.committed.changes, tr);
    if (result.ok() && result.committed.undoable && !result.replacedDemo)
        report += paragraph(
            tr("The version before is kept. To go back, show the undo card twice, or run \"curio undo\"."));
    report += problemsOf(result.problems, Problem::Level::Warning, tr("Worth a look:"));
    if (!result.ok())
        return report;

    report +=
        section(tr("Not used, since the map has no entry for them:"), result.unused,
                [](const std::filesystem::path& name) { return name.string(); }) +
        filesWritten(written, tr) +
        section(tr("The cards:"), result.cards,
                [](const auto& card) { return card.first + ": " + card.second; }) +
        section(tr("With no card:"), result.roles, [&tr](const auto& role) { return whenItPlays(role, tr); });
    if (!written.map.empty())
        report += paragraph(tr("You can change the labels in {0} with any text editor. To take a card out of "
                               "the show, remove its entry.",
                               written.map)) +
                  tr("A file that you rename or move keeps its card.") +
                  paragraph(tr("Keep this stick from visitors: it holds the staff's codes."));
    return report;
}

} // namespace curio::usb
