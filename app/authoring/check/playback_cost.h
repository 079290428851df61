// What makes a video that plays a poor one for a small computer that is also watching a camera.
#pragma once

#include "media/probe/probe.h"

namespace curio::authoring {

constexpr double fastestFramesPerSecond = 60;

/// Why it may stutter, such as "3840 x 2160 pixels"; empty if it will not.
std::string costlinessOf(const media::ClipInfo& facts, const std::filesystem::path& file);

/// What is unusual in how it is coded, such as "interlaced"; empty for plain H.264.
std::string unusualCodingOf(const media::VideoInfo& video);

} // namespace curio::authoring
