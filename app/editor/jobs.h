#pragma once

#include "app/editor/json.h"
#include "common/progress.h"

#include <mutex>
#include <thread>

namespace curio::editor {

/// Runs slow work, one job at a time, so that it outlasts the request that asked for it. Any thread may call
/// it.
class Jobs {
public:
    using Work = std::function<Json(const ProgressReporter&)>;

    /// Returns the job's id. Throws a Refusal if another is running.
    int start(std::string title, Work work);

    bool isBusy();

    /// Throws a Refusal while a job is running.
    void requireIdle();

    /// The newest job: its `id`, `title` and whether it is `done`, and then its `result` or `error`; until
    /// then, its `step` and `share`.
    Json describe();

    /// Returns once no job is running.
    void stop() { thread_ = {}; }

private:
    std::recursive_mutex mutex_;
    Json job_{{"id", 0}, {"done", true}};
    std::jthread thread_; ///< last, so that it ends before what it uses
};

} // namespace curio::editor
