#pragma once

#include <string>

namespace curio {

/// A device stopped working, or works again. Each change is told once, however many retries lie between.
struct DeviceNews {
    enum class Device { Camera, Audio, Midi, Store, Display };

    Device device = Device::Camera;
    bool working = false;
    std::string message; ///< for staff: the cause and, where there is one, the cure
};

} // namespace curio
