#include "app/editor/jobs.h"

#include "app/editor/http/message.h"
#include "common/text/text.h"

namespace curio::editor {

int Jobs::start(std::string title, Work work)
{
    const std::scoped_lock lock(mutex_);
    requireIdle();
    const int id = job_["id"].get<int>() + 1;
    job_ = {{"id", id}, {"title", std::move(title)}, {"done", false}};
    thread_ = std::jthread([this, work = std::move(work)](const std::stop_token& stop) {
        const auto note = [this](const Json& facts) {
            const std::scoped_lock noting(mutex_);
            job_.update(facts);
        };
        const auto onProgress = [&](const Progress& progress) {
            note({{"step", progress.describe()}, {"share", progress.share()}});
        };
        try {
            note({{"result", work({onProgress, stop})}, {"done", true}});
        } catch (const std::exception& failure) {
            note({{"error", asSentence(failure.what())}, {"done", true}});
        }
    });
    return id;
}

bool Jobs::isBusy()
{
    const std::scoped_lock lock(mutex_);
    return !job_["done"].get<bool>();
}

void Jobs::requireIdle()
{
    if (isBusy())
        throw Refusal(Status::Conflict, "the editor is busy with other work; try again when that is done");
}

Json Jobs::describe()
{
    const std::scoped_lock lock(mutex_);
    return job_;
}

} // namespace curio::editor
