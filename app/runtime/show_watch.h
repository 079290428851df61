#pragma once

#include "app/kiosk/programme.h"
#include "common/doorbell.h"
#include "common/mailbox.h"
#include "common/vitals.h"

#include <atomic>
#include <set>
#include <thread>

namespace curio::runtime {

struct Reload {
    kiosk::Programme programme;
    Problems problems;
};

/// Loads the show again, on a thread of its own, whenever its files have changed and come to rest. It looks
/// by path, a few times a second: unlike inotify, that also sees network drives and a folder swapped for
/// another.
class ShowWatch {
public:
    /// `running` was just loaded from `show`, with these problems.
    ShowWatch(std::filesystem::path show, const kiosk::Programme& running, const Problems& problems,
              const Vitals& vitals);

    std::vector<Reload> collect() { return reloads_.collect(); }

    /// For a show that is known to be whole: takes on any change without waiting for it to rest.
    void hurry();

private:
    /// What tells one version of each file from the next.
    using Stamps = std::map<std::filesystem::path, std::array<std::int64_t, 3>>;

    static Stamps stampsOf(const std::set<std::filesystem::path>& paths);
    void watch(const Vitals& vitals, const std::stop_token& stop);
    void reload();

    /// Returns whether anything differs from the load before.
    bool note(const kiosk::Programme& programme, const Problems& problems);

    const std::filesystem::path show_;
    Mailbox<Reload> reloads_;
    Doorbell bell_;
    std::atomic<bool> hurried_ = false;

    std::set<std::filesystem::path> watched_; ///< the show's files, and the folders that hold or lack them
    Stamps settled_;                          ///< of those, as they were last loaded
    Stamps filesLoaded_;                      ///< of the files alone
    std::string problemsLoaded_;

    std::jthread thread_; ///< last, so that it ends before what it uses
};

} // namespace curio::runtime
