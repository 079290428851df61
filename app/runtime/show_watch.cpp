#include "app/runtime/show_watch.h"

#include "app/logging/log.h"
#include "app/show/load.h"
#include "app/show/targets.h"
#include "content/load_show.h"

#include <utility>

namespace curio::runtime {

namespace fs = std::filesystem;

namespace {

constexpr Seconds pollInterval = 200ms;

/// An editor empties a file before it fills it, and a clip takes a while to copy.
constexpr Seconds settleTime = 500ms;

/// A converted clip that has been touched is read whole, to see whether its copy still counts.
constexpr Seconds longestLoad = 10min;

std::set<fs::path> filesOf(const show::LoadedShow& loaded, const fs::path& show)
{
    std::set<fs::path> files(loaded.gameFiles.begin(), loaded.gameFiles.end());
    const fs::path map = absolute(content::mapFileOf(show));
    files.insert(map);
    for (const content::Media* media : mediaOf(loaded.show)) {
        files.insert({media->file, map.parent_path() / media->name});
        files.insert(media->captions.begin(), media->captions.end());
    }
    for (const vision::Targets::Picture& picture : show::targetsOf(loaded.show).pictures)
        files.insert(picture.file);
    files.erase(fs::path());
    return files;
}

} // namespace

ShowWatch::ShowWatch(fs::path show, const show::LoadedShow& running, const Problems& problems,
                     const Heartbeats& heartbeats)
    : show_(std::move(show))
{
    note(running, problems);
    thread_ = std::jthread(std::bind_front(&ShowWatch::watch, this, heartbeats));
}

void ShowWatch::checkNow()
{
    checkRequested_ = true;
    wake_.notify();
}

ShowWatch::Stamps ShowWatch::stampsOf(const std::set<fs::path>& paths)
{
    Stamps stamps;
    for (const fs::path& path : paths)
        stamps[path] = stampOf(path);
    return stamps;
}

void ShowWatch::watch(const Heartbeats& heartbeats, const std::stop_token& stop)
{
    const auto heartbeat = heartbeats.registerThread("show watch");
    const std::stop_callback wake(stop, [this] { wake_.notify(); });
    Stamps seen = settled_;
    Instant unchangedSince = Clock::now();
    for (wake_.waitFor(pollInterval); !stop.stop_requested(); wake_.waitFor(pollInterval)) {
        heartbeat->beat();
        const bool requested = checkRequested_.exchange(false);
        if (Stamps now = stampsOf(watched_); now != seen) {
            seen = std::move(now);
            unchangedSince = Clock::now();
        }
        const Seconds unchangedFor = Clock::now() - unchangedSince;
        if (seen != settled_ && (requested || unchangedFor >= settleTime)) {
            heartbeat->beat(longestLoad);
            reload();
            // A save that came during the load must count as a change.
            for (const auto& [path, stamp] : seen)
                if (settled_.contains(path) && settled_[path] != stamp) {
                    settled_[path] = stamp;
                    filesLoaded_.erase(path);
                }
            unchangedSince = Clock::now();
        }
    }
}

void ShowWatch::reload()
{
    try {
        Problems problems;
        show::LoadedShow loaded = show::load(show_, problems);
        if (note(loaded, problems))
            reloads_.push({std::move(loaded), std::move(problems)});
    } catch (const fs::filesystem_error& failure) { // a folder went away in the middle of it
        log::warning(failure.what());
        settled_ = stampsOf(watched_);
    }
}

bool ShowWatch::note(const show::LoadedShow& loaded, const Problems& problems)
{
    const std::set<fs::path> files = filesOf(loaded, show_);
    watched_ = files;
    for (const fs::path& file : files)
        watched_.insert(file.parent_path());
    watched_.insert(loaded.show.searchedFolders.begin(), loaded.show.searchedFolders.end());
    settled_ = stampsOf(watched_);

    std::string described;
    for (const Problem& problem : problems)
        described += problem.describe();
    const bool sameFiles = std::exchange(filesLoaded_, stampsOf(files)) == filesLoaded_;
    const bool sameProblems = std::exchange(problemsLoaded_, described) == described;
    return !sameFiles || !sameProblems;
}

} // namespace curio::runtime
