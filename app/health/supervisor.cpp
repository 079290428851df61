#include "app/health/supervisor.h"

#include "app/runtime/log.h"

#include <systemd/sd-daemon.h>

#include <utility>

namespace curio::health {

namespace {

constexpr int looksPerPeriod = 10;

} // namespace

Supervisor::Supervisor() : present_(sd_notify(0, "STATUS=Starting") > 0)
{
    if (std::uint64_t microseconds = 0; sd_watchdog_enabled(0, &microseconds) > 0)
        period_ = std::chrono::microseconds(microseconds);
}

void Supervisor::ready(const std::string& status) const
{
    if (present_)
        sd_notifyf(0, "READY=1\nSTATUS=%s", status.c_str());
}

void Supervisor::reassure()
{
    if (!period_ || Clock::now() < nextLook_)
        return;
    nextLook_ = Clock::now() + *period_ / looksPerPeriod;
    const auto hungBefore = std::exchange(hung_, vitals_.silentFor(*period_));
    if (!hung_)
        sd_notify(0, "WATCHDOG=1");
    else if (!hungBefore)
        log::error("the " + *hung_ + " thread has hung, so the watchdog will start Curio again");
}

} // namespace curio::health
