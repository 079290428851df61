#include "media/decode/background.h"

#include "common/gst/handles.h"

#include <sys/resource.h>
#include <unistd.h>

#include <thread>

namespace curio::media {

namespace {

/// Not the lowest: a thread that hardly ever runs can sit on a lock that a playing clip needs.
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
