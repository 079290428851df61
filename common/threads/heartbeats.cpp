#include "common/threads/heartbeats.h"

#include <pthread.h>

namespace curio {

std::shared_ptr<Heartbeat> Heartbeats::registerThread(const char* worker) const
{
    pthread_setname_np(pthread_self(), worker);
    auto heartbeat = std::make_shared<Heartbeat>(worker);
    const std::scoped_lock lock(registry_->mutex);
    std::erase_if(registry_->heartbeats, [](const auto& watched) { return watched.expired(); });
    registry_->heartbeats.push_back(heartbeat);
    return heartbeat;
}

std::optional<std::string> Heartbeats::silentFor(Seconds timeout) const
{
    const std::scoped_lock lock(registry_->mutex);
    for (const auto& watched : registry_->heartbeats)
        if (const auto heartbeat = watched.lock(); heartbeat && heartbeat->overdue() > timeout)
            return heartbeat->worker();
    return std::nullopt;
}

} // namespace curio
