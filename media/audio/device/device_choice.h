#pragma once

#include <string>
#include <vector>

namespace curio::media {

/// The sound devices to try, best first. `wanted` is part of a name, or empty for any. "HDMI" also answers to
/// whichever outputs have a screen on them, whatever they are called.
std::vector<std::string> devicesToTry(const std::string& wanted, const std::vector<std::string>& devices,
                                      const std::vector<std::string>& screenOutputs);

} // namespace curio::media
