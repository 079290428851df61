#include "media/decode/job_threads.h"

#include "common/time.h"

#include <malloc.h>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace curio::media {

namespace {

constexpr Seconds timeout = 5s;

/// Left to itself, glibc soon takes video frames from its heaps too, where they strand some 40 MB.
void keepFramesOffTheHeap()
{
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, megabyte);
}

} // namespace

struct Crew::Shared {
    std::mutex mutex; ///< guards the rest
    std::condition_variable jobEnded;
    std::function<void()> wake;
    int jobs = 0;
};

Crew::Crew(std::function<void()> wake) : shared_(std::make_shared<Shared>())
{
    shared_->wake = std::move(wake);
    keepFramesOffTheHeap();
}

Crew::~Crew()
{
    std::unique_lock lock(shared_->mutex);
    shared_->wake = nullptr;
    shared_->jobEnded.wait_for(lock, timeout, [this] { return shared_->jobs == 0; });
}

void Crew::start(Job job)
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

} // namespace curio::media
