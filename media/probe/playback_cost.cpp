#include "media/probe/playback_cost.h"

#include <fmt/core.h>

namespace curio::media {

std::string reasonForCopy(const ClipInfo& info, const std::filesystem::path& file)
{
    constexpr int maxPixels = 1920 * 1200;
    constexpr double maxMegabitsPerSecond = 40;
    if (!info.video)
        return {};
    if (info.video->hdr)
        return "HDR";
    const auto [width, height] = info.video->size;
    if (width * height > maxPixels)
        return fmt::format("{} x {} pixels", width, height);
    if (info.video->framesPerSecond > fastestFramesPerSecond)
        return fmt::format("{:.0f} frames a second", info.video->framesPerSecond);
    const double megabitsPerSecond = info.length > 0s ? 8e-6 * file_size(file) / info.length.count() : 0;
    return megabitsPerSecond > maxMegabitsPerSecond ? fmt::format("{:.0f} Mbit/s", megabitsPerSecond) : "";
}

std::string unusualCodingOf(const VideoInfo& video)
{
    if (video.codec != "h264")
        return "coded as " + video.codec;
    if (video.interlaced)
        return "interlaced";
    return video.deepColour ? "studio colour" : "";
}

} // namespace curio::media
