#include "app/library/backup.h"

#include "app/authoring/cards/draw_cards.h"
#include "app/library/visitor_report.h"
#include "app/show/load.h"
#include "app/store/stats_text.h"
#include "app/store/tables.h"
#include "common/files/file_bytes.h"
#include "common/text/text.h"
#include "content/load_show.h"
#include "content/model/settings.h"

#include <fcntl.h>

#include <algorithm>
#include <cstring>
#include <fstream>

namespace curio::library {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view exportStem = "curio-export-";
constexpr std::string_view unfinishedStem = "curio-export-unfinished";
constexpr const char* stateName = "state";
constexpr const char* neighbourRecord = "state/curio-folder.txt";

std::string curioFolderFingerprint(const fs::path& stick)
try {
    const fs::path folder = curioFolderOn(stick);
    return folder.empty() ? "none" : content::listFolder(folder).fingerprint();
} catch (const std::runtime_error& failure) {
    return failure.what();
}

void writeState(const Location& box, const fs::path& folder)
{
    const store::Contents contents = store::Store(box.stateFolder).contents(showFolderOf(box.show));
    store::Store(folder / stateName).merge(contents, {});
    writeNewFile(folder / "scores.csv", std::string(store::excelMark) + store::scoresCsv(contents.scores));
    writeNewFile(folder / "counts.csv", std::string(store::excelMark) +
                                            store::statsCsv(store::Store(folder / stateName).counts(), true));
}

void writeCards(const Location& box, const fs::path& folder, const ProgressReporter& reporter)
{
    Problems reportedAtStart;
    Form form("", reportedAtStart);
    const show::LoadedShow loaded = show::load(box.show, reportedAtStart);
    const content::CardLayout layout = content::loadSettings(box.settingsFile, reportedAtStart).cards;
    if (const auto cards = authoring::drawCards(loaded, loaded.show.items, layout, form, reporter);
        cards.cards > 0)
        writeNewFile(folder / (std::string(content::cardsStem) + ".pdf"), cards.pdf);
}

void writeReport(const Location& box, const fs::path& folder)
{
    Problems reportedAtStart;
    const store::Store store(box.stateFolder);
    writeNewFile(folder / "visitor-report.pdf",
                 visitorReport(show::load(box.show, reportedAtStart), &store,
                               content::loadSettings(box.settingsFile, reportedAtStart)));
}

} // namespace

ExportParts showFilesForExport(const Location& box)
{
    ExportParts parts;
    const content::Listing listing = content::listFolder(showFolderOf(box.show));
    for (const Problem& problem : listing.problems)
        if (std::ranges::count(listing.linkedOut, fs::path(problem.file), &content::FileEntry::name) == 0)
            parts.leftOut.push_back(problem.describe());
    parts.files = listing.files;
    std::ranges::copy(listing.linkedOut, std::back_inserter(parts.files));
    if (is_regular_file(box.settingsFile)) {
        std::erase_if(parts.files,
                      [](const content::FileEntry& file) { return file.name == "settings.yaml"; });
        parts.files.push_back({"settings.yaml", canonical(box.settingsFile), file_size(box.settingsFile)});
    }
    for (content::FileEntry& file : parts.files)
        file.name = "curio" / file.name;
    return parts;
}

void writeExportRecords(const Location& box, std::string_view log, const fs::path& folder, ExportParts& parts,
                        const ProgressReporter& reporter)
{
    create_directories(folder / stateName);
    writeNewFile(folder / "log.txt", log);
    const auto ifPossible = [&](const char* what, const std::function<void()>& write) {
        try {
            write();
        } catch (const Stopped&) {
            throw;
        } catch (const std::exception& failure) { // the log may say why, so the rest is still worth having
            parts.leftOut.push_back(what + std::string(failure.what()));
        }
    };
    ifPossible("scores and counts: ", [&] { writeState(box, folder); });
    ifPossible("the report: ", [&] { writeReport(box, folder); });
    ifPossible("the cards: ", [&] { writeCards(box, folder, reporter); });
}

Exported exportTo(const fs::path& stick, const Location& box, std::string_view log,
                  const ProgressReporter& reporter)
{
    ExportParts parts = showFilesForExport(box);
    requireSpace(content::Listing{parts.files}.bytes() + log.size(), space(stick).available, "the stick");

    // Under another name until it is whole, so that half an export is never taken for a backup.
    const fs::path unfinished = freeName(stick, unfinishedStem);
    writeExportRecords(box, log, unfinished, parts, reporter);
    writeNewFile(unfinished / neighbourRecord, curioFolderFingerprint(stick));
    for (std::size_t index = 0; const content::FileEntry& file : parts.files) {
        const auto onProgress = reporter.begin(
            {Progress::Step::Copying, index++, parts.files.size(), file.name.lexically_relative("curio")});
        double copied = 0;
        copyFile(file.path, unfinished / file.name, [&](std::string_view piece) {
            onProgress((copied += static_cast<double>(piece.size())) / static_cast<double>(file.bytes));
        });
    }

    reporter.report({Progress::Step::Saving});
    const Descriptor disk(stick, O_RDONLY | O_DIRECTORY);
    disk.syncFileSystem();
    Exported result{freeName(stick, std::string(exportStem) + WallClock::now().date()), parts.leftOut};
    rename(unfinished, result.folder);
    disk.syncFileSystem();
    return result;
}

bool isExport(const fs::path& folder)
{
    std::error_code failure;
    return !folder.filename().string().starts_with(unfinishedStem) && !is_symlink(folder, failure) &&
           is_regular_file(folder / "log.txt", failure) && content::holdsMap(curioFolderOn(folder));
}

fs::path newestExportOn(const fs::path& stick)
{
    fs::path newest;
    std::error_code failure;
    for (fs::directory_iterator entry(stick, failure); entry != fs::directory_iterator();
         entry.increment(failure))
        if (lowerCase(entry->path().filename().string()).starts_with(exportStem) && isExport(entry->path()) &&
            strverscmp(entry->path().c_str(), newest.c_str()) > 0)
            newest = entry->path();
    return newest;
}

bool isNewerThanCurioFolder(const fs::path& exportFolder)
try {
    return readBytes(exportFolder / neighbourRecord, 1) == curioFolderFingerprint(exportFolder.parent_path());
} catch (const std::invalid_argument&) {
    return false;
}

Imported restore(const fs::path& exportFolder, ImportOptions options)
{
    Problems problems;
    options.mode = ImportMode::Restore;
    // First, so that a power cut leaves the restore to be done again; adding the same rows twice adds none.
    options.beforeCommit = [&](const Imported&) {
        if (options.to.stateFolder.empty()) {
            problems.push_back({Problem::Level::Warning,
                                {},
                                {},
                                "the scores and counts were not restored; name their folder with --state"});
            return;
        }
        const store::Contents contents = store::readBackup(exportFolder / stateName, exportFolder, problems);
        store::Store(options.to.stateFolder).merge(contents, showFolderOf(options.to.show) / "content.yaml");
    };
    return catchAsProblems([&] {
        Imported result = importSource(readSource(curioFolderOn(exportFolder)), options);
        result.restored = result.ok();
        result.mapForSource.reset();
        std::ranges::copy(problems, std::back_inserter(result.problems));
        return result;
    });
}

} // namespace curio::library
