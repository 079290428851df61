#pragma once

#include "common/time.h"

#include <semaphore.h>

namespace curio {

/// Wakes one waiting thread. Unlike a condition variable it needs no lock, so the audio callback may notify.
/// A wait can end early, and consumes every notification so far: check again what was waited for.
class WakeSignal {
public:
    WakeSignal() { sem_init(&semaphore_, 0, 0); }
    ~WakeSignal() { sem_destroy(&semaphore_); }
    WakeSignal(const WakeSignal&) = delete;
    WakeSignal& operator=(const WakeSignal&) = delete;

    void notify() { sem_post(&semaphore_); }

    void wait()
    {
        sem_wait(&semaphore_);
        drain();
    }

    void waitUntil(Instant latest)
    {
        const auto end = std::chrono::ceil<std::chrono::nanoseconds>(latest.time_since_epoch());
        const timespec deadline{.tv_sec = end / 1s, .tv_nsec = (end % 1s).count()};
        sem_clockwait(&semaphore_, CLOCK_MONOTONIC, &deadline);
        drain();
    }

    void waitFor(Seconds timeout) { waitUntil(Clock::now() + timeout); }

private:
    void drain()
    {
        while (sem_trywait(&semaphore_) == 0) {
        }
    }

    sem_t semaphore_{};
};

} // namespace curio
