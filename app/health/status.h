// The facts behind the status card and `curio doctor`.
#pragma once

#include "app/health/faults.h"
#include "common/geometry.h"
#include "media/audio/engine.h"

namespace curio::health {

/// What only the running parts know.
struct DeviceStatus {
    DeviceFaults faults;
    std::string camera; ///< as the settings name it
    std::optional<PixelSize> cameraPicture;
    std::optional<double> cameraRate; ///< in frames a second, once there has been time to count
    std::string screen;
    media::SoundDevices sound;
    std::string midiPort; ///< as the settings name it
};

struct Status {
    DeviceStatus devices;
    std::string version;
    std::filesystem::space_info disk{};
    std::error_code diskError;
    std::vector<std::string> decoders; ///< of the usual formats, those that can be played
    std::vector<std::string> missingDecoders;
    std::vector<std::string> recentFaults; ///< newest first, each with its time
};

/// Asks the disk, so it is not for the render thread.
Status readStatus(const DeviceStatus& devices, const std::filesystem::path& stateFolder);

} // namespace curio::health
