#pragma once

#include "common/device_event.h"
#include "common/time.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace curio::health {

constexpr const char* kernelConnectors = "/sys/class/drm";

/// The sockets that have a screen on them, such as "HDMI-A-1".
std::vector<std::string> connectedScreens(const std::filesystem::path& connectors = kernelConnectors);

/// Notices the screen being unplugged or switched off, and coming back. With no desktop, nothing else does:
/// SDL draws on into the dead socket, and a DisplayPort link stays dark until its mode is set again.
class MonitorHotplug {
public:
    explicit MonitorHotplug(std::filesystem::path connectors = kernelConnectors);

    /// Quick: the kernel answers from memory.
    std::optional<DeviceEvent> poll(Instant now);

private:
    std::filesystem::path connectors_;
    Instant nextPoll_;
    std::optional<Instant> lastSeen_; ///< never, with a driver that cannot tell
    bool lost_ = false;
};

} // namespace curio::health
