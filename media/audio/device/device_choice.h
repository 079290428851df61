#pragma once

#include "common/text/text.h"

#include <string>
#include <vector>

namespace curio::media {

/// Staff choose a device by any part of its name, in any letter case.
inline bool nameMatches(std::string_view name, std::string_view part)
{
    return lowerCase(name).find(lowerCase(part)) != std::string::npos;
}

/// The sound devices to try, best first. `wanted` is part of a name, or empty for any. "HDMI" also matches
/// the outputs that have a screen on them, whatever they are called.
std::vector<std::string> devicesToTry(const std::string& wanted, const std::vector<std::string>& devices,
                                      const std::vector<std::string>& screenOutputs);

} // namespace curio::media
