#pragma once

#include "common/vitals.h"

namespace curio::health {

/// Talks to systemd, if that is what started the kiosk. For the main thread, so that its hang is caught too.
class Supervisor {
public:
    Supervisor();

    /// Whether the kiosk runs as a service, with nobody at a keyboard.
    bool present() const { return present_; }

    const Vitals& vitals() const { return vitals_; }

    /// `status` is what `systemctl status` shows.
    void ready(const std::string& status) const;

    /// Call often. Feeds the watchdog, unless a worker has been silent for the watchdog's whole period.
    void reassure();

private:
    bool present_;
    std::optional<Seconds> period_;
    Vitals vitals_;
    Instant nextLook_;
    std::optional<std::string> hung_;
};

} // namespace curio::health
