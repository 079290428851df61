#pragma once

#include "app/show/loaded_show.h"
#include "common/files/file_stamp.h"
#include "common/threads/heartbeats.h"
#include "common/threads/message_queue.h"
#include "common/threads/wake_signal.h"

#include <atomic>
#include <set>
#include <thread>

namespace curio::runtime {

struct Reload {
    show::LoadedShow loaded;
    Problems problems;
};

/// Loads the show again, on a thread of its own, whenever its files have changed and settled. It polls
/// by path, a few times a second: unlike inotify, that also sees network drives and a folder swapped for
/// another.
class ShowWatch {
public:
    /// `running` was just loaded from `show`, with these problems.
    ShowWatch(std::filesystem::path show, const show::LoadedShow& running, const Problems& problems,
              const Heartbeats& heartbeats);

    std::vector<Reload> takeAll() { return reloads_.takeAll(); }

    /// For a show that is known to be whole: takes on any change without waiting for it to settle.
    void checkNow();

private:
    using Stamps = std::map<std::filesystem::path, FileStamp>;

    static Stamps stampsOf(const std::set<std::filesystem::path>& paths);
    void watch(const Heartbeats& heartbeats, const std::stop_token& stop);
    void reload();

    /// Returns whether anything differs from the load before.
    bool note(const show::LoadedShow& loaded, const Problems& problems);

    const std::filesystem::path show_;
    MessageQueue<Reload> reloads_;
    WakeSignal wake_;
    std::atomic<bool> checkRequested_ = false;

    std::set<std::filesystem::path> watched_; ///< the show's files, and the folders that hold or lack them
    Stamps settled_;                          ///< of those, as they were last loaded
    Stamps filesLoaded_;                      ///< of the files alone
    std::string problemsLoaded_;

    std::jthread thread_; ///< last, so that it ends before what it uses
};

} // namespace curio::runtime
