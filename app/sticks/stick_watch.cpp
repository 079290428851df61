#include "app/sticks/stick_watch.h"

#include "app/sticks/notices.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

namespace curio::sticks {

namespace fs = std::filesystem;

namespace {

constexpr Seconds stickLookTime = 400ms;

/// A stick's folder is there a moment before the stick is mounted on it.
constexpr Seconds mountingTime = 3s;
constexpr Seconds exportPatience = 45s;
/// A file that crashes a decoder would otherwise restart the kiosk for as long as its stick stays in.
constexpr int mostUnfinishedImports = 5;

/// One step of the work, such as converting a photo or syncing a slow stick, can take this long.
constexpr Seconds longestStep = 10min;
constexpr Seconds progressInterval = 100ms;

/// Threads and programs that this thread starts inherit it, so the show stays smooth during a conversion.
constexpr int stickNiceness = 10;

} // namespace

StickWatch::StickWatch(fs::path mounts, Holdings box, Vitals vitals)
    : mounts_(std::move(mounts)), box_(std::move(box)), vitals_(std::move(vitals)), ledger_(box_.stateFolder)
{}

void StickWatch::start()
{
    if (!thread_.joinable())
        thread_ = std::jthread(std::bind_front(&StickWatch::watch, this));
}

void StickWatch::askForExport()
{
    exportAsked_ = true;
    bell_.ring();
}

void StickWatch::watch(const std::stop_token& stop)
{
    pulse_ = vitals_.enrol("sticks");
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + stickNiceness);
    const std::stop_callback wake(stop, [this] { bell_.ring(); });
    startedAt_ = Clock::now();
    for (Instant now = startedAt_; !stop.stop_requested(); now = Clock::now()) {
        takeStock(now);
        serveExport(stop);
        for (auto& [mount, stick] : sticks_)
            if (!stick.dealtWith && !exportWaitsUntil_ && !stop.stop_requested())
                consider(mount, stick, stop);
        pulse_->beat();
        bell_.waitFor(stickLookTime);
    }
}

void StickWatch::takeStock(Instant now)
{
    std::map<fs::path, Stick> present;
    std::error_code failure;
    for (fs::directory_iterator entry(mounts_, failure); entry != fs::directory_iterator();
         entry.increment(failure)) {
        if (!entry->is_directory(failure))
            continue;
        const auto known = sticks_.find(entry->path());
        // A box unmounts a stick that is left alone, and mounts it again at the next look.
        if (known != sticks_.end() && known->second.dealtWith && !known->second.pulled) {
            present.insert(*known);
            continue;
        }
        pulse_->beat(longestStep);
        const fs::path folder = curioFolderOn(entry->path());
        present[entry->path()] =
            known != sticks_.end() && known->second.folder == folder ? known->second : Stick{now, folder};
    }
    sticks_ = std::move(present);
    if (!toldOf_.empty() && !sticks_.contains(toldOf_))
        tell({}, {});
}

void StickWatch::serveExport(const std::stop_token& stop)
{
    const Instant now = Clock::now();
    if (exportAsked_.exchange(false)) {
        exportWaitsUntil_ = now + exportPatience;
        tell({}, {.phase = kiosk::StickNotice::Phase::Working,
                  .headline = "Export",
                  .details = {"The show, settings, scores, counts and log will be copied to a stick."},
                  .advice = "Plug in a USB stick"});
    }
    if (!exportWaitsUntil_)
        return;
    if (now > *exportWaitsUntil_) {
        exportWaitsUntil_.reset();
        return tell({}, {});
    }
    pulse_->beat(longestStep);
    const auto newest = std::ranges::max_element(sticks_, {}, [](const auto& entry) {
        std::error_code gone; // of one stick's partitions, the roomiest
        return std::pair(entry.second.cameAt, space(entry.first, gone).available);
    });
    if (newest == sticks_.end() || now - newest->second.cameAt < mountingTime)
        return;
    exportWaitsUntil_.reset();
    // Whoever asked for a backup does not want an old show on that stick to replace the box's.
    for (auto& [mount, stick] : sticks_)
        stick.dealtWith = true;
    const fs::path& mount = newest->first;
    try {
        tell(mount, noticeOf(exportTo(mount, box_, progressOf(mount, "Copying to the stick"), stop)));
    } catch (const std::system_error& failure) {
        tell({}, failedExportNotice("the stick cannot be written: " + failure.code().message()));
    } catch (const std::runtime_error& failure) {
        tell(mount, failedExportNotice(failure.what()));
    }
}

void StickWatch::consider(const fs::path& mount, Stick& stick, const std::stop_token& stop)
{
    const bool justPluggedIn = stick.cameAt > startedAt_;
    if (stick.folder.empty()) {
        stick.dealtWith = Clock::now() - stick.cameAt >= mountingTime;
        const bool alone =
            std::ranges::all_of(sticks_, [](const auto& other) { return other.second.folder.empty(); });
        if (stick.dealtWith && justPluggedIn && alone)
            tell(mount, remark("No show on this stick", "Put the clips in a folder called curio.", mayPull));
        return;
    }
    pulse_->beat(longestStep);
    // Two looks must agree, in case the folder is still being filled.
    const std::string fingerprint = survey(stick.folder).fingerprint();
    if (std::exchange(stick.fingerprint, fingerprint) != fingerprint)
        return;
    stick.dealtWith = true;
    if (!ledger_.has(fingerprint))
        importFrom(mount, stick, stop);
    else if (justPluggedIn)
        tell(mount, remark("Nothing new on this stick", "The box has taken it in already.", mayPull));
}

void StickWatch::importFrom(const fs::path& mount, Stick& stick, const std::stop_token& stop)
{
    if (ledger_.beginImport() >= mostUnfinishedImports) {
        ledger_.endImport();
        return tell(mount, givenUpNotice());
    }
    const Imported result = importFolder({.from = stick.folder,
                                          .show = box_.show,
                                          .settingsFile = box_.settingsFile,
                                          .alwaysWriteBack = true,
                                          .progress = progressOf(mount, "Taking in the stick"),
                                          .stop = stop});
    ledger_.endImport();
    if (result.ok()) {
        // Sticks that are out are forgotten, so that last month's can bring its show back. Those still in are
        // not, or two of them would take turns at every start.
        std::set<std::string> settled{stick.fingerprint};
        stick.fingerprint = survey(stick.folder).fingerprint(); // with the map that was written to it
        settled.insert(stick.fingerprint);
        for (const auto& [otherMount, other] : sticks_)
            if (ledger_.has(other.fingerprint))
                settled.insert(other.fingerprint);
        ledger_.replace(std::move(settled));
    }
    if (!result.ok() && curioFolderOn(mount).empty()) {
        stick = {.cameAt = Clock::now(), .dealtWith = true, .pulled = true};
        tell({}, pulledNotice());
    } else {
        tell(mount, noticeOf(result), result.newSettings);
    }
}

OnProgress StickWatch::progressOf(const fs::path& mount, std::string headline)
{
    return [this, mount, headline = std::move(headline),
            toldAt = Instant()](const std::string& doing, std::optional<double> share) mutable {
        pulse_->beat(longestStep);
        if (share && Clock::now() - toldAt < progressInterval)
            return;
        toldAt = Clock::now();
        tell(mount, workingNotice(headline, doing, share));
    };
}

void StickWatch::tell(const fs::path& mount, kiosk::StickNotice notice, bool newSettings)
{
    toldOf_ = mount;
    news_.post({std::move(notice), newSettings});
}

} // namespace curio::sticks
