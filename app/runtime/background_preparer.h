#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

namespace curio::runtime {

/// Runs `curio prepare` on the show, with only the processor time that nothing else wants. It is a process,
/// so that a 4K film's memory and a decoder's crash stay out of the kiosk.
class BackgroundPreparer {
public:
    explicit BackgroundPreparer(const std::filesystem::path& show);

    /// Starts it, or starts it afresh. What was finished is not done again.
    void restart();

    /// Whether a run has reached its end since the last call.
    bool takeFinished() { return finished_.exchange(false); }

private:
    void supervise(const std::stop_token& stop);

    const std::filesystem::path show_;
    std::atomic<bool> finished_ = false;

    std::mutex mutex_; ///< guards the next two
    bool requested_ = false;
    std::stop_source run_;
    std::condition_variable_any changed_;

    std::jthread thread_; ///< last, so that it ends before what it uses
};

} // namespace curio::runtime
