#include "app/health/watchdog.h"

#include "app/logging/log.h"

#include <systemd/sd-daemon.h>

#include <utility>

namespace curio::health {

namespace {

constexpr int pingsPerPeriod = 10;

} // namespace

Watchdog::Watchdog() : present_(sd_notify(0, "STATUS=Starting") > 0)
{
    if (std::uint64_t microseconds = 0; sd_watchdog_enabled(0, &microseconds) > 0)
        period_ = std::chrono::microseconds(microseconds);
}

void Watchdog::ready(const std::string& status) const
{
    if (present_)
        sd_notifyf(0, "READY=1\nSTATUS=%s", status.c_str());
}

void Watchdog::ping()
{
    if (!period_ || Clock::now() < nextPoll_)
        return;
    nextPoll_ = Clock::now() + *period_ / pingsPerPeriod;
    const auto hungBefore = std::exchange(hung_, heartbeats_.silentFor(*period_));
    if (!hung_)
        sd_notify(0, "WATCHDOG=1");
    else if (!hungBefore)
        log::error("the " + *hung_ + " thread has hung, so the watchdog will start Curio again");
}

} // namespace curio::health
