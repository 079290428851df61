#pragma once

#include <gst/gst.h>

#include <functional>
#include <memory>

namespace curio::media {

/// Runs each job on a thread of its own, so that no job waits behind another, not even behind one that has
/// hung.
class JobThreads {
public:
    /// A job is passed the owner's `wake`, which does nothing once this object is destroyed.
    using Job = std::function<void(const std::function<void()>& wake)>;

    explicit JobThreads(std::function<void()> wake);

    /// Waits for the jobs, which must have been asked to stop. One that has hung is left running.
    ~JobThreads();

    void start(Job job);

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

/// Lowers the priority of the calling thread, and of those that it starts, permanently.
void moveToBackground();

/// Given a pipeline's stream-status message, makes the task that it announces run on a new thread. GStreamer
/// otherwise reuses its threads, and one that had been lowered could never be raised for a clip that plays.
void giveTaskItsOwnThread(GstMessage& status);

} // namespace curio::media
