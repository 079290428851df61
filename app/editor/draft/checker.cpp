#include "app/editor/draft/checker.h"

#include "app/authoring/check/check_show.h"
#include "app/show/load.h"
#include "content/model/settings.h"

#include <sys/resource.h>
#include <unistd.h>

namespace curio::editor {

namespace {

/// The keys of the top two levels under which a line stands.
Json keysAt(const Node& map, int line)
{
    Json keys = Json::array();
    for (const Node* parent = &map; keys.size() < 2 && parent->kind == Node::Kind::Map;) {
        const Node* last = nullptr;
        for (const Node& child : parent->children)
            last = child.keyPlace.line <= line ? &child : last;
        if (!last)
            break;
        keys.push_back((parent = last)->key);
    }
    return keys;
}

} // namespace

Checker::Checker() : thread_(std::bind_front(&Checker::work, this)) {}

void Checker::check(const Draft& draft)
{
    const std::scoped_lock lock(mutex_);
    if (subject_.revision == draft.revision())
        return;
    subject_ = {draft.revision(), draft.mapFile(), draft.settingsFile()};
    isWaiting_ = true;
    running_.request_stop();
    changed_.notify_all();
}

Checker::Result Checker::result()
{
    const std::scoped_lock lock(mutex_);
    return result_;
}

void Checker::work(const std::stop_token& stop)
{
    constexpr int niceness = 15; // the kiosk and the page come first
    setpriority(PRIO_PROCESS, gettid(), niceness);
    for (std::unique_lock lock(mutex_); changed_.wait(lock, stop, [this] { return isWaiting_; });
         lock.lock()) {
        isWaiting_ = false;
        const Subject subject = subject_;
        std::stop_source running = running_ = std::stop_source();
        lock.unlock();
        const std::stop_callback forward(stop, [&running] { running.request_stop(); });
        run(subject, running.get_token());
    }
}

void Checker::run(const Subject& subject, const std::stop_token& stop)
{
    const Node map = library::mapIn(subject.mapFile.parent_path());
    const auto report = [&](Problems problems, bool isWhole) {
        content::loadSettings(subject.settingsFile, problems);
        Json list = jsonOf(problems);
        for (Json& problem : list)
            problem["keys"] = problem["file"] == subject.mapFile.filename().string()
                                  ? keysAt(map, problem["line"])
                                  : Json::array();
        const std::scoped_lock lock(mutex_);
        if (!stop.stop_requested())
            result_ = {digestOfText(dumped(list)), isWhole ? subject.revision : "", std::move(list)};
    };
    // Decoding a new clip may take minutes, so the map's own problems are given first if it is slow.
    const Instant quickUntil = Clock::now() + 1s;
    bool reported = false;
    const auto onProgress = [&](const Progress&) {
        if (Problems problems; Clock::now() > quickUntil && !std::exchange(reported, true)) {
            show::load(subject.mapFile, problems);
            report(problems, false);
        }
    };
    try {
        report(authoring::checkShow(subject.mapFile, {onProgress, stop}, authoring::CheckScope::MapAndClips)
                   .problems,
               true);
    } catch (const std::exception& failure) {
        report({{.message = failure.what()}}, true);
    }
}

} // namespace curio::editor
