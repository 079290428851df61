#include "app/sticks/export.h"

#include "app/authoring/stats_text.h"
#include "app/runtime/load_programme.h"
#include "app/runtime/log.h"
#include "app/store/store.h"
#include "content/load_show.h"

#include <fcntl.h>
#include <fmt/core.h>

namespace curio::sticks {

namespace fs = std::filesystem;

namespace {

void writeTables(const Holdings& box, const fs::path& folder)
{
    using authoring::csvCell;
    const std::string mark = "\ufeff"; // without it, Excel garbles accents
    const store::Store store(box.stateFolder);
    std::string scores = mark + "game,board,name,score,day\r\n";
    for (const auto& [id, score] : store.scores())
        scores += fmt::format("{},{},{},{},{}\r\n", csvCell(score.board.game), csvCell(score.board.name),
                              csvCell(score.name), score.value, csvCell(score.day));
    writeNewFile(folder / "scores.csv", scores);
    Problems ignored;
    const content::Show show = runtime::loadProgramme(box.show, ignored).show;
    writeNewFile(folder / "counts.csv", mark + authoring::statsCsv(authoring::statsOf(store.counts(), show)));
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
        writeTables(box, unfinished);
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
