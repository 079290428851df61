#include "app/runtime/show_watch.h"

#include "app/runtime/load_programme.h"
#include "app/runtime/log.h"
#include "content/load_show.h"

#include <sys/stat.h>

#include <utility>

namespace curio::runtime {

namespace fs = std::filesystem;

namespace {

constexpr Seconds glanceTime = 200ms;

/// An editor empties a file before it fills it, and a clip takes a while to copy.
constexpr Seconds restingTime = 500ms;

/// A converted clip that has been touched is read whole, to see whether its copy still counts.
constexpr Seconds longestLoad = 10min;

std::set<fs::path> filesOf(const kiosk::Programme& programme, const fs::path& show)
{
    std::set<fs::path> files(programme.gameFiles.begin(), programme.gameFiles.end());
    const fs::path map = absolute(content::mapFileOf(show));
    files.insert(map);
    for (const content::Media* media : mediaOf(programme.show))
        files.insert({media->file, map.parent_path() / media->name, media->captions});
    files.erase(fs::path());
    return files;
}

} // namespace

ShowWatch::ShowWatch(fs::path show, const kiosk::Programme& running, const Problems& problems,
                     const Vitals& vitals)
    : show_(std::move(show))
{
    note(running, problems);
    thread_ = std::jthread(std::bind_front(&ShowWatch::watch, this, vitals));
}

void ShowWatch::hurry()
{
    hurried_ = true;
    bell_.ring();
}

ShowWatch::Stamps ShowWatch::stampsOf(const std::set<fs::path>& paths)
{
    Stamps stamps;
    for (const fs::path& path : paths)
        if (struct stat file{}; stat(path.c_str(), &file) == 0)
            stamps[path] = {static_cast<std::int64_t>(file.st_ino), file.st_size,
                            file.st_ctim.tv_sec * 1'000'000'000 + file.st_ctim.tv_nsec};
    return stamps;
}

void ShowWatch::watch(const Vitals& vitals, const std::stop_token& stop)
{
    const auto pulse = vitals.enrol("show watch");
    const std::stop_callback wake(stop, [this] { bell_.ring(); });
    Stamps seen = settled_;
    Instant restingSince = Clock::now();
    for (bell_.waitFor(glanceTime); !stop.stop_requested(); bell_.waitFor(glanceTime)) {
        pulse->beat();
        const bool hurried = hurried_.exchange(false);
        if (Stamps now = stampsOf(watched_); now != seen) {
            seen = std::move(now);
            restingSince = Clock::now();
        }
        const Seconds rested = Clock::now() - restingSince;
        if (seen != settled_ && (hurried || rested >= restingTime)) {
            pulse->beat(longestLoad);
            reload();
            // A save that came during the load must count as a change.
            for (const auto& [path, stamp] : seen)
                if (settled_.contains(path) && settled_[path] != stamp) {
                    settled_[path] = stamp;
                    filesLoaded_.erase(path);
                }
            restingSince = Clock::now();
        }
    }
}

void ShowWatch::reload()
{
    try {
        Problems problems;
        kiosk::Programme programme = loadProgramme(show_, problems);
        if (note(programme, problems))
            reloads_.post({std::move(programme), std::move(problems)});
    } catch (const fs::filesystem_error& failure) { // a folder went away in the middle of it
        log::warning(failure.what());
        settled_ = stampsOf(watched_);
    }
}

bool ShowWatch::note(const kiosk::Programme& programme, const Problems& problems)
{
    const std::set<fs::path> files = filesOf(programme, show_);
    watched_ = files;
    for (const fs::path& file : files)
        watched_.insert(file.parent_path());
    watched_.insert(programme.show.searchedFolders.begin(), programme.show.searchedFolders.end());
    settled_ = stampsOf(watched_);

    std::string described;
    for (const Problem& problem : problems)
        described += problem.describe();
    const bool sameFiles = std::exchange(filesLoaded_, stampsOf(files)) == filesLoaded_;
    const bool sameProblems = std::exchange(problemsLoaded_, described) == described;
    return !sameFiles || !sameProblems;
}

} // namespace curio::runtime
