#pragma once

#include "app/kiosk/staff.h"
#include "app/sticks/export.h"
#include "app/sticks/ledger.h"
#include "common/doorbell.h"
#include "common/mailbox.h"
#include "common/vitals.h"

#include <atomic>
#include <map>
#include <thread>

namespace curio::sticks {

/// Imports from each stick that turns up, and exports when asked, on a thread of its own. One thread may call
/// it.
class StickWatch {
public:
    struct News {
        kiosk::StickNotice notice;
        bool newSettings = false;
    };

    /// Each folder inside `mounts` is a stick.
    StickWatch(std::filesystem::path mounts, Holdings box, Vitals vitals);

    /// Does nothing the second time.
    void start();

    /// To the stick that was plugged in last, or else to the next one that is.
    void askForExport();

    std::vector<News> collect() { return news_.collect(); }

private:
    struct Stick {
        Instant cameAt;
        std::filesystem::path folder; ///< its `curio` folder, if it has one
        std::string fingerprint;      ///< of that folder, at the last look
        bool dealtWith = false;
        bool pulled = false; ///< in mid-import; it may be back before its mount was seen to go
    };

    void watch(const std::stop_token& stop);
    void takeStock(Instant now);
    void serveExport(const std::stop_token& stop);
    void consider(const std::filesystem::path& mount, Stick& stick, const std::stop_token& stop);
    void importFrom(const std::filesystem::path& mount, Stick& stick, const std::stop_token& stop);
    OnProgress progressOf(const std::filesystem::path& mount, std::string headline);
    void tell(const std::filesystem::path& mount, kiosk::StickNotice notice, bool newSettings = false);

    const std::filesystem::path mounts_;
    const Holdings box_;
    const Vitals vitals_;
    Mailbox<News> news_;
    Doorbell bell_;
    std::atomic<bool> exportAsked_ = false;

    // Only the thread uses these.
    std::shared_ptr<Pulse> pulse_;
    Ledger ledger_;
    Instant startedAt_;
    std::map<std::filesystem::path, Stick> sticks_;
    std::filesystem::path toldOf_; ///< the stick that the last notice was about
    std::optional<Instant> exportWaitsUntil_;

    std::jthread thread_; ///< last, so that it ends before what it uses
};

} // namespace curio::sticks
