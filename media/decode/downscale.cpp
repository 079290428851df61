#include "media/decode/downscale.h"

#include <algorithm>
#include <vector>

namespace curio::media {

namespace {

constexpr int maxDownscaledPixels = 960 * 540;

/// Each pixel of the result is the mean of a square of the source, `step` pixels a side.
Plane shrinkInto(std::uint8_t* target, PixelSize size, const Plane& source, PixelSize sourceSize, int step)
{
    std::vector<int> sums(sourceSize.width);
    for (int y = 0; y < size.height; ++y) {
        std::ranges::fill(sums, 0);
        for (int down = 0; down < step; ++down) {
            const std::uint8_t* row = source.row(std::min(y * step + down, sourceSize.height - 1));
            std::transform(sums.begin(), sums.end(), row, sums.begin(), std::plus());
        }
        for (int x = 0; x < size.width; ++x) {
            int sum = 0;
            for (int across = 0; across < step; ++across)
                sum += sums[std::min(x * step + across, sourceSize.width - 1)];
            target[y * size.width + x] = static_cast<std::uint8_t>((sum + step * step / 2) / (step * step));
        }
    }
    return {target, size.width};
}

} // namespace

Picture downscaled(const Picture& picture)
{
    int step = 1;
    while (picture.size.width / step * (picture.size.height / step) > maxDownscaledPixels)
        ++step;
    Picture small{.size = {std::max(1, picture.size.width / step), std::max(1, picture.size.height / step)},
                  .matrix = picture.matrix};
    small.pixelAspect = picture.aspect() / small.aspect();

    const PixelSize chroma = small.chromaSize();
    const int lumaBytes = small.size.width * small.size.height;
    const int chromaBytes = chroma.width * chroma.height;
    const auto bytes = std::make_shared<std::vector<std::uint8_t>>(lumaBytes + 2 * chromaBytes);
    std::uint8_t* const luma = bytes->data();
    small.y = shrinkInto(luma, small.size, picture.y, picture.size, step);
    small.u = shrinkInto(luma + lumaBytes, chroma, picture.u, picture.chromaSize(), step);
    small.v = shrinkInto(luma + lumaBytes + chromaBytes, chroma, picture.v, picture.chromaSize(), step);
    small.storage = bytes;
    return small;
}

} // namespace curio::media
