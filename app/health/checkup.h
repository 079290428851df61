// What the status card and `curio doctor` both report.
#pragma once

#include "app/kiosk/staff.h"
#include "common/device_news.h"
#include "common/geometry.h"
#include "media/speaker.h"

#include <filesystem>
#include <map>
#include <optional>

namespace curio::health {

/// Why each device that is not working is not.
using Troubles = std::map<DeviceNews::Device, std::string>;

/// What only the running parts know.
struct Signs {
    Troubles troubles;
    std::string camera; ///< as the settings name it
    std::optional<PixelSize> cameraPicture;
    std::optional<double> cameraRate; ///< in frames a second, once there has been time to count
    std::string screen;
    media::SoundDevices sound;
    std::string midiPort; ///< as the settings name it
    std::filesystem::path stateFolder;
};

/// Asks the disk, so it is not for the render thread.
kiosk::Checkup checkUp(const Signs& signs);

} // namespace curio::health
