// What makes a video that plays a poor one for a small computer that is also watching a camera.
#pragma once

#include "media/probe/probe.h"

namespace curio::media {

constexpr PixelSize fullHd{1920, 1080};
constexpr PixelSize largestLightVideo{2048, 1536}; ///< no light video of a usual shape is scaled to fit this
constexpr double fastestFramesPerSecond = 63;      ///< a phone's 60 is only roughly so

/// Why it is played from a copy, such as "HDR" or "3840 x 2160 pixels"; empty if it needs none.
std::string reasonForCopy(const ClipInfo& info, const std::filesystem::path& file);

/// What is unusual in how it is coded, such as "interlaced"; empty for plain H.264.
std::string unusualCodingOf(const VideoInfo& video);

/// Thins out frames that come faster than a screen shows them.
class FrameRateLimit {
public:
    bool admits(Seconds start)
    {
        const bool due = start >= last_ + Seconds(0.75 / fastestFramesPerSecond);
        last_ = due ? start : last_;
        return due;
    }

private:
    Seconds last_ = Seconds::min();
};

} // namespace curio::media
