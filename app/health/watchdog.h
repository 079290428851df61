#pragma once

#include "common/threads/heartbeats.h"

namespace curio::health {

/// Talks to systemd, if that is what started the kiosk. For the main thread, so that its hang is caught too.
class Watchdog {
public:
    Watchdog();

    /// Whether the kiosk runs as a service, with nobody at a keyboard.
    bool present() const { return present_; }

    const Heartbeats& heartbeats() const { return heartbeats_; }

    /// `status` is what `systemctl status` shows.
    void ready(const std::string& status) const;

    /// Call often. Feeds the watchdog, unless a worker has been silent for the watchdog's whole period.
    void ping();

private:
    bool present_;
    std::optional<Seconds> period_;
    Heartbeats heartbeats_;
    Instant nextPoll_;
    std::optional<std::string> hung_;
};

} // namespace curio::health
