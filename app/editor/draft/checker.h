#pragma once

#include "app/editor/draft/draft.h"
#include "app/editor/json.h"

#include <condition_variable>
#include <thread>

namespace curio::editor {

/// Runs the checks of `curio check` on each revision of a draft, on a thread of its own. Any thread may call
/// it.
class Checker {
public:
    struct Result {
        std::string id;                ///< differs whenever the problems may
        std::string revision;          ///< empty until its clips have been checked too
        Json problems = Json::array(); ///< each with the `keys` that lead to it in the map
    };

    Checker();

    /// Abandons the check in hand, unless that is of this revision.
    void check(const Draft& draft);

    Result result();

private:
    struct Subject {
        std::string revision;
        std::filesystem::path mapFile;
        std::filesystem::path settingsFile;
    };

    void work(const std::stop_token& stop);
    void run(const Subject& subject, const std::stop_token& stop);

    std::mutex mutex_; ///< guards the next four
    Subject subject_;
    bool isWaiting_ = false;
    std::stop_source running_;
    Result result_;
    std::condition_variable_any changed_;
    std::jthread thread_; ///< last, so that it ends before what it uses
};

} // namespace curio::editor
