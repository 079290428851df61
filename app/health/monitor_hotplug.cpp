#include "app/health/monitor_hotplug.h"

#include <algorithm>
#include <fstream>
#include <utility>

namespace curio::health {

namespace fs = std::filesystem;

namespace {

constexpr Seconds connectorPollInterval = 500ms;

/// Some screens drop out for a moment whenever their mode is set, and mending that would never end.
constexpr Seconds longestBlink = 2s;

} // namespace

std::vector<std::string> connectedScreens(const fs::path& connectors)
{
    std::vector<std::string> sockets;
    std::error_code failure;
    for (fs::directory_iterator entry(connectors, failure); entry != fs::directory_iterator();
         entry.increment(failure)) {
        std::string status;
        std::ifstream(entry->path() / "status") >> status;
        if (const std::string name = entry->path().filename(); status == "connected")
            sockets.push_back(name.substr(name.find('-') + 1)); // card0-HDMI-A-1
    }
    std::ranges::sort(sockets);
    return sockets;
}

MonitorHotplug::MonitorHotplug(fs::path connectors) : connectors_(std::move(connectors)) {}

std::optional<DeviceEvent> MonitorHotplug::poll(Instant now)
{
    if (now < nextPoll_)
        return std::nullopt;
    nextPoll_ = now + connectorPollInterval;
    if (!connectedScreens(connectors_).empty()) {
        lastSeen_ = now;
        if (std::exchange(lost_, false))
            return DeviceEvent{Device::Display, true, "the screen is back"};
    } else if (lastSeen_ && now - *lastSeen_ > longestBlink && !std::exchange(lost_, true)) {
        return DeviceEvent{Device::Display, false, "the screen is switched off or unplugged"};
    }
    return std::nullopt;
}

} // namespace curio::health
