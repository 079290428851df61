#include "app/authoring/check/playback_cost.h"

#include <fmt/core.h>

namespace curio::authoring {

std::string costlinessOf(const media::ClipInfo& facts, const std::filesystem::path& file)
{
    constexpr int maxPixels = 1920 * 1200;
    constexpr double maxMegabitsPerSecond = 40;
    constexpr double rateSlack = 1.05; // a phone's 60 frames a second is only roughly so
    if (!facts.video)
        return {};
    const auto [width, height] = facts.video->size;
    if (width * height > maxPixels)
        return fmt::format("{} x {} pixels", width, height);
    if (facts.video->framesPerSecond > rateSlack * fastestFramesPerSecond)
        return fmt::format("{:.0f} frames a second", facts.video->framesPerSecond);
    const double megabitsPerSecond = facts.length > 0s ? 8e-6 * file_size(file) / facts.length.count() : 0;
    return megabitsPerSecond > maxMegabitsPerSecond ? fmt::format("{:.0f} Mbit/s", megabitsPerSecond) : "";
}

std::string unusualCodingOf(const media::VideoInfo& video)
{
    if (video.codec != "h264")
        return "coded as " + video.codec;
    if (video.interlaced)
        return "interlaced";
    return video.deepColour ? "studio colour" : "";
}

} // namespace curio::authoring
