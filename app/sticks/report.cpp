#include "app/sticks/report.h"

#include "common/file_bytes.h"
#include "common/text.h"

#include <fmt/core.h>

namespace curio::sticks {

namespace {

constexpr int mostReportMegabytes = 1;

std::string listOf(const Problems& problems, Problem::Level level, std::string_view heading)
{
    std::string list;
    for (const Problem& problem : problems)
        if (problem.level == level)
            list += "  - " + printable(problem.describe()) + "\n";
    return list.empty() ? "" : fmt::format("\n{}\n{}", heading, list);
}

std::string listOf(const std::vector<std::pair<std::string, std::string>>& pairs, std::string_view heading)
{
    std::string list;
    for (const auto& [name, what] : pairs)
        list += fmt::format("  - {}: {}\n", printable(name), printable(what));
    return list.empty() ? "" : fmt::format("\n{}\n{}", heading, list);
}

/// So that every version of Notepad shows its lines and its accents.
std::string forNotepad(std::string_view text)
{
    std::string marked = "\ufeff";
    for (const char letter : text)
        marked += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
    return marked;
}

/// The name of a report in the folder that says exactly this; empty if there is none.
std::string reportLike(const std::string& report, const std::filesystem::path& folder)
try {
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        if (std::string name = entry.path().filename();
            name.starts_with(reportStem) && !entry.is_symlink() && entry.is_regular_file() &&
            entry.file_size() == report.size() && readBytes(entry.path(), mostReportMegabytes) == report)
            return name;
    return {};
} catch (const std::invalid_argument&) {
    return {};
}

} // namespace

std::string verdictOn(const Imported& result)
{
    if (!result.ok())
        return "Nothing was changed";
    if (result.newShow)
        return result.newSettings ? "The new show and settings are in" : "The new show is in";
    return result.newSettings ? "The new settings are in" : "The box has these settings already";
}

std::string reportOn(const Imported& result)
{
    std::string report = verdictOn(result) + ".\n" +
                         listOf(result.problems, Problem::Level::Error, "Mend this, then try again:") +
                         listOf(result.problems, Problem::Level::Warning, "Worth a look:");
    if (!result.ok() && result.broughtMadeMap)
        report +=
            "\nIf you have removed or renamed a file, you can delete content.yaml to have a new map made.\n"
            "The other files keep their cards.\n";
    if (!result.newShow)
        return report;
    report +=
        listOf(
            result.lostStaffCards,
            "These staff cards no longer work. To keep them, give their commands these codes in the map:") +
        listOf(result.codes, "The cards:") + listOf(result.roles, "With no card:");
    if (!result.lostClips.empty())
        report += "\nRemoved with the old show: " + printable(joined(result.lostClips)) + ".\n";
    if (!result.written.empty())
        report += "\nNew in the folder: " + joined(result.written) + ".\n";
    if (result.madeMap)
        report +=
            "\nThe map, content.yaml, was made from the names of the files. You can change its labels in "
            "any text editor.\nClips that you add later get cards by themselves. After removing a clip, "
            "delete its entry, or the whole map to have a new one made.\nA printed card works for as long as "
            "its file keeps its name.\n";
    return report;
}

void writeBack(const ImportOptions& options, Imported& result)
try {
    const auto write = [&result](const std::filesystem::path& file, std::string_view bytes) {
        writeNewFile(file, bytes);
        result.written.push_back(file.filename());
    };
    if (result.newShow && result.madeMap)
        write(options.from / "content.yaml", *result.madeMap);
    if (result.newShow && !result.cardsPdf.empty())
        write(freeName(options.from, cardsStem, ".pdf"), result.cardsPdf);
    if (!options.alwaysWriteBack && !result.madeMap)
        return;
    const std::string report = forNotepad(reportOn(result));
    // A refused stick that is left in is refused again at every start.
    if (const auto earlier = reportLike(report, options.from); !earlier.empty())
        result.written.push_back(earlier);
    else
        write(freeName(options.from, reportStem, ".txt"), report);
} catch (const std::system_error& failure) {
    result.whyNotWritten = failure.code().message();
}

} // namespace curio::sticks
