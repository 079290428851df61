#pragma once

#include "common/time.h"

#include <semaphore.h>

namespace curio {

/// Wakes one waiting thread. Unlike a condition variable it needs no lock, so the audio callback may ring it.
/// A wait can end early, and answers every ring so far: look again at what was waited for.
class Doorbell {
public:
    Doorbell() { sem_init(&rings_, 0, 0); }
    ~Doorbell() { sem_destroy(&rings_); }
    Doorbell(const Doorbell&) = delete;
    Doorbell& operator=(const Doorbell&) = delete;

    void ring() { sem_post(&rings_); }

    void wait()
    {
        sem_wait(&rings_);
        answer();
    }

    void waitUntil(Instant latest)
    {
        const auto end = std::chrono::ceil<std::chrono::nanoseconds>(latest.time_since_epoch());
        const timespec deadline{.tv_sec = end / 1s, .tv_nsec = (end % 1s).count()};
        sem_clockwait(&rings_, CLOCK_MONOTONIC, &deadline);
        answer();
    }

    void waitFor(Seconds patience) { waitUntil(Clock::now() + patience); }

private:
    void answer()
    {
        while (sem_trywait(&rings_) == 0) {
        }
    }

    sem_t rings_{};
};

} // namespace curio
