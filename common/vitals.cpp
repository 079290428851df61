#include "common/vitals.h"

#include <pthread.h>

namespace curio {

std::shared_ptr<Pulse> Vitals::enrol(const char* worker) const
{
    pthread_setname_np(pthread_self(), worker);
    auto pulse = std::make_shared<Pulse>(worker);
    const std::scoped_lock lock(ward_->mutex);
    std::erase_if(ward_->pulses, [](const auto& watched) { return watched.expired(); });
    ward_->pulses.push_back(pulse);
    return pulse;
}

std::optional<std::string> Vitals::silentFor(Seconds patience) const
{
    const std::scoped_lock lock(ward_->mutex);
    for (const auto& watched : ward_->pulses)
        if (const auto pulse = watched.lock(); pulse && pulse->overdue() > patience)
            return pulse->worker();
    return std::nullopt;
}

} // namespace curio
