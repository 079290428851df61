#include "media/audio/device/device_choice.h"

#include <algorithm>

namespace curio::media {

std::vector<std::string> devicesToTry(const std::string& wanted, const std::vector<std::string>& devices,
                                      const std::vector<std::string>& screenOutputs)
{
    const auto hasScreen = [&](const std::string& device) {
        return std::ranges::any_of(screenOutputs, [&](const auto& name) { return device.ends_with(name); });
    };
    std::vector<std::string> fitting;
    for (const std::string& device : devices)
        if (nameMatches(device, wanted) || (lowerCase(wanted) == "hdmi" && hasScreen(device)))
            fitting.push_back(device);
    std::ranges::stable_partition(fitting, hasScreen);
    return fitting;
}

} // namespace curio::media
