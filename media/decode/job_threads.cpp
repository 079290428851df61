#include "media/decode/job_threads.h"

#include "common/gst/handles.h"
#include "common/time.h"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace curio::media {

namespace {

constexpr Seconds joinTimeout = 5s;

/// Not the lowest: a thread that hardly ever runs can hold a lock that a playing clip needs.
constexpr int backgroundNiceness = 10;

GType freshThreadPoolType()
{
    static const GType type = g_type_register_static_simple(
        GST_TYPE_TASK_POOL, "CurioFreshThreadPool", sizeof(GstTaskPoolClass),
        [](void* poolClass, void*) {
            static_cast<GstTaskPoolClass*>(poolClass)->push = [](GstTaskPool*, GstTaskPoolFunction work,
                                                                 void* task, GError**) -> void* {
                std::thread(work, task).detach(); // a task waits for its own function to end
                return nullptr;
            };
        },
        sizeof(GstTaskPool), nullptr, GTypeFlags{});
    return type;
}

} // namespace

struct JobThreads::Shared {
    std::mutex mutex; ///< guards the rest
    std::condition_variable jobEnded;
    std::function<void()> wake;
    int jobs = 0;
};

JobThreads::JobThreads(std::function<void()> wake) : shared_(std::make_shared<Shared>())
{
    shared_->wake = std::move(wake);
}

JobThreads::~JobThreads()
{
    std::unique_lock lock(shared_->mutex);
    shared_->wake = nullptr;
    shared_->jobEnded.wait_for(lock, joinTimeout, [this] { return shared_->jobs == 0; });
}

void JobThreads::start(Job job)
{
    const std::scoped_lock lock(shared_->mutex);
    std::thread([shared = shared_, job = std::move(job)]() mutable {
        job([&shared] {
            const std::scoped_lock waking(shared->mutex);
            if (shared->wake)
                shared->wake();
        });
        job = nullptr;
        // Each new thread may get another of glibc's arenas, and each arena would keep a pipeline's frames.
        malloc_trim(0);

        const std::scoped_lock ending(shared->mutex);
        --shared->jobs;
        shared->jobEnded.notify_all();
    }).detach();
    ++shared_->jobs;
}

void moveToBackground()
{
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + backgroundNiceness);
}

void giveTaskItsOwnThread(GstMessage& status)
{
    GstStreamStatusType type{};
    gst_message_parse_stream_status(&status, &type, nullptr);
    const GValue* task = gst_message_get_stream_status_object(&status);
    if (type != GST_STREAM_STATUS_TYPE_CREATE || !task || !G_VALUE_HOLDS(task, GST_TYPE_TASK))
        return;
    const gst::Object<GstTaskPool> pool(
        GST_TASK_POOL(gst_object_ref_sink(g_object_new(freshThreadPoolType(), nullptr))));
    gst_task_set_pool(GST_TASK(g_value_get_object(task)), pool.get());
}

} // namespace curio::media
