#include "common/image/flatten.h"

#include "common/handle.h"

extern "C" {
#include <libswscale/swscale.h>
}

#include <array>
#include <stdexcept>

namespace curio {

Colour groundFor(const RgbaImage& image)
{
    constexpr int half = 128;
    constexpr Colour light{245, 243, 238};
    constexpr Colour dark{0, 0, 0};
    const std::size_t row = 4 * static_cast<std::size_t>(image.size.width);
    const auto& bytes = image.bytes;
    // Only the outline counts: white lettering on a dark badge needs a ground that shows the badge.
    std::int64_t lightness = 0;
    const auto add = [&](std::size_t one, std::size_t other) {
        if ((bytes[one + 3] < half) == (bytes[other + 3] < half))
            return;
        const std::uint8_t* opaque = &bytes[bytes[one + 3] < half ? other : one];
        lightness += (2 * opaque[0] + 7 * opaque[1] + opaque[2]) / 10 - half;
    };
    for (std::size_t at = 0; at + row < bytes.size(); at += 4) {
        add(at, at + 4);
        add(at, at + row);
    }
    return lightness < 0 ? light : dark;
}

Picture flattened(RgbaImage image, Colour ground)
{
    const std::array<int, 3> under{ground.red, ground.green, ground.blue};
    for (std::size_t at = 0; at < image.bytes.size(); at += 4)
        if (const int alpha = image.bytes[at + 3]; alpha < 255)
            for (std::size_t part = 0; part < under.size(); ++part)
                image.bytes[at + part] = (image.bytes[at + part] * alpha + under[part] * (255 - alpha)) / 255;

    constexpr int alignment = 64; // swscale reads and writes whole vectors
    const auto [width, height] = image.size;
    const int stride = (width / alignment + 2) * alignment;
    const std::size_t lumaBytes = static_cast<std::size_t>(stride) * (height + 1);
    const auto pixels = std::make_shared<std::vector<std::uint8_t>>(lumaBytes + 2 * (lumaBytes / 4));
    const std::array<std::uint8_t*, 4> planes{pixels->data(), pixels->data() + lumaBytes,
                                              pixels->data() + lumaBytes + lumaBytes / 4};
    const std::array<int, 4> strides{stride, stride / 2, stride / 2};
    image.bytes.resize(image.bytes.size() + alignment);
    const std::array<const std::uint8_t*, 4> source{image.bytes.data()};
    const std::array<int, 4> sourceStrides{4 * width};
    av_log_set_level(AV_LOG_QUIET); // it warns of every use of a full-range format
    const Handle<SwsContext, sws_freeContext> scaler(
        sws_getContext(width, height, AV_PIX_FMT_RGBA, width, height, AV_PIX_FMT_YUVJ420P,
                       SWS_BILINEAR | SWS_ACCURATE_RND, nullptr, nullptr, nullptr));
    if (!scaler)
        throw std::runtime_error("the picture is too long or too thin to show; crop it");
    sws_scale(scaler.get(), source.data(), sourceStrides.data(), 0, height, planes.data(), strides.data());
    return {.size = image.size,
            .y = {planes[0], strides[0]},
            .u = {planes[1], strides[1]},
            .v = {planes[2], strides[2]},
            .matrix = YuvMatrix::Jpeg,
            .storage = pixels};
}

} // namespace curio
