#include "app/authoring/strain.h"

#include <fmt/core.h>

namespace curio::authoring {

std::string heavinessOf(const media::ClipFacts& facts, const std::filesystem::path& file)
{
    constexpr int mostPixels = 1920 * 1200;
    constexpr double mostMegabitsPerSecond = 40;
    constexpr double rateSlack = 1.05; // a phone's 60 frames a second is only roughly so
    if (!facts.video)
        return {};
    const auto [width, height] = facts.video->size;
    if (width * height > mostPixels)
        return fmt::format("{} x {} pixels", width, height);
    if (facts.video->framesPerSecond > rateSlack * fastestFramesPerSecond)
        return fmt::format("{:.0f} frames a second", facts.video->framesPerSecond);
    const double megabitsPerSecond = facts.length > 0s ? 8e-6 * file_size(file) / facts.length.count() : 0;
    return megabitsPerSecond > mostMegabitsPerSecond ? fmt::format("{:.0f} Mbit/s", megabitsPerSecond) : "";
}

std::string oddnessOf(const media::VideoFacts& video)
{
    if (video.codec != "h264")
        return "coded as " + video.codec;
    if (video.interlaced)
        return "interlaced";
    return video.deepColour ? "studio colour" : "";
}

} // namespace curio::authoring
