#include "app/sticks/export.h"

#include "app/runtime/log.h"
#include "app/store/store.h"
#include "content/load_show.h"

#include <fcntl.h>
#include <fmt/core.h>

namespace curio::sticks {

namespace fs = std::filesystem;

namespace {

/// Quoted, and kept from being taken for a formula by a spreadsheet.
std::string cell(std::string_view text)
{
    std::string quoted = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
    for (const char letter : text)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

void writeTables(const fs::path& stateFolder, const fs::path& folder)
{
    const store::Store store(stateFolder);
    std::string scores = "\ufeffgame,board,name,score,day\r\n"; // without the mark, Excel garbles accents
    for (const auto& [id, score] : store.scores())
        scores += fmt::format("{},{},{},{},{}\r\n", cell(score.board.game), cell(score.board.name),
                              cell(score.name), score.value, cell(score.day));
    std::string counts = "\ufeffday,kind,name,started,finished\r\n";
    for (const store::Count& count : store.counts())
        counts += fmt::format("{},{},{},{},{}\r\n", cell(count.day),
                              count.kind == store::Count::Kind::Item ? "item" : "game", cell(count.name),
                              count.started, count.finished);
    writeNewFile(folder / "scores.csv", scores);
    writeNewFile(folder / "counts.csv", counts);
}

} // namespace

Exported exportTo(const fs::path& stick, const Holdings& box, const OnProgress& progress,
                  const std::stop_token& stop)
{
    Exported result;
    Survey files = survey(is_regular_file(box.show) ? absolute(box.show).parent_path() : box.show);
    for (const Problem& problem : files.problems)
        result.leftOut.push_back(problem.describe());
    if (is_regular_file(box.settingsFile)) {
        std::erase_if(files.files, [](const Cargo& file) { return file.name == "settings.yaml"; });
        files.files.push_back({"settings.yaml", canonical(box.settingsFile), file_size(box.settingsFile),
                               last_write_time(box.settingsFile)});
    }
    const std::string logged = log::kept(box.stateFolder);
    requireSpace(stick, files.bytes() + logged.size(), "the stick");

    // Under another name until it is whole, so that half an export is never taken for a backup.
    const fs::path unfinished = freeName(stick, "curio-export-unfinished");
    create_directory(unfinished);
    writeNewFile(unfinished / "log.txt", logged);
    try {
        writeTables(box.stateFolder, unfinished);
    } catch (const std::runtime_error& failure) { // the log may say why, so the rest is still worth having
        result.leftOut.push_back(std::string("scores and counts: ") + failure.what());
    }
    copyFiles(files, unfinished / "curio", progress, stop);

    progress("Finishing", std::nullopt);
    const Descriptor disk(stick, O_RDONLY | O_DIRECTORY);
    disk.syncDisk();
    const fs::path folder = freeName(stick, "curio-export-" + store::today());
    rename(unfinished, folder);
    disk.syncDisk();
    result.folder = folder.filename();
    return result;
}

} // namespace curio::sticks
