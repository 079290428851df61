#pragma once

#include "common/time.h"

#include <semaphore.h>

namespace curio::media {

/// Wakes one waiting thread. Unlike a condition variable it needs no lock, so the audio callback may ring it.
/// A wait can end early: look again at what was waited for.
class Doorbell {
public:
    Doorbell() { sem_init(&rings_, 0, 0); }
    ~Doorbell() { sem_destroy(&rings_); }
    Doorbell(const Doorbell&) = delete;
    Doorbell& operator=(const Doorbell&) = delete;

    void ring() { sem_post(&rings_); }
    void wait() { sem_wait(&rings_); }

    void waitFor(std::chrono::nanoseconds patience)
    {
        const auto end = Clock::now().time_since_epoch() + patience;
        const timespec deadline{.tv_sec = end / 1s, .tv_nsec = (end % 1s).count()};
        sem_clockwait(&rings_, CLOCK_MONOTONIC, &deadline);
    }

private:
    sem_t rings_{};
};

} // namespace curio::media
