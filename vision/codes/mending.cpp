#include "vision/codes/mending.h"

#include "vision/codes/blocks.h"
#include "vision/codes/format.h"
#include "vision/codes/layout.h"
#include "vision/codes/reed_solomon.h"

#include <algorithm>
#include <numeric>

namespace curio::vision::qr {

namespace {

/// Corrects one block's modules in place.
bool mendBlock(cv::Mat1f& ink, std::span<const BytePlace> places, int checkBytes, int format)
{
    std::vector<std::uint8_t> bytes(places.size());
    std::vector<float> doubts(places.size());
    for (std::size_t i = 0; i < places.size(); ++i)
        for (const cv::Point module : places[i]) {
            bytes[i] = 2 * bytes[i] + ((ink(module) > 0) != masked(format, module) ? 1 : 0);
            const float greyness = 1 - std::min(std::abs(ink(module)), 1.F);
            doubts[i] += greyness * greyness * greyness;
        }
    std::vector<int> doubtful(places.size());
    std::iota(doubtful.begin(), doubtful.end(), 0);
    std::ranges::stable_sort(doubtful, std::greater(), [&doubts](int i) { return doubts[i]; });
    if (!correctBlock(bytes, checkBytes, doubtful))
        return false;
    for (std::size_t i = 0; i < places.size(); ++i)
        for (int bit = 0; const cv::Point module : places[i])
            ink(module) = inkOfBit(bytes[i], 7 - bit++) * (masked(format, module) ? -1.F : 1.F);
    return true;
}

} // namespace

std::optional<cv::Mat1f> mended(const cv::Mat1f& ink)
{
    const int side = ink.cols;
    const FormatMatch match =
        matchFormat(side, [&ink](cv::Point module) { return std::clamp(ink(module), -1.F, 1.F); });
    cv::Mat1f modules = match.mirrored ? cv::Mat1f(ink.t()) : ink.clone();
    const Blocks blocks = blocksOf(versionOf(side), match.format);
    for (const std::vector<BytePlace>& places : blocks.places)
        if (!mendBlock(modules, places, blocks.checkBytes, match.format))
            return std::nullopt;

    const cv::Mat1f fixed = fixedModules(versionOf(side));
    fixed.copyTo(modules, fixed != 0);
    for (int bit = 0; bit < formatBits; ++bit)
        for (const cv::Point module : formatModules(bit, side))
            modules(module) = inkOfBit(formatWord(match.format), bit);
    return modules;
}

} // namespace curio::vision::qr
