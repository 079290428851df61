#include "app/show/thumbnail.h"

#include "common/handle.h"
#include "media/probe/probe.h"

extern "C" {
#include <libswscale/swscale.h>
}

#include <algorithm>
#include <array>

namespace curio::show {

ui::ArtworkPtr artworkOf(const Picture& picture, int longerSide)
{
    constexpr int spareWords = 64; // swscale writes whole vectors
    const auto side = [longerSide](double share) {
        return std::max(2, static_cast<int>(longerSide * std::min(1.0, share)));
    };
    ui::Artwork artwork{.size = {side(picture.aspect()), side(1 / picture.aspect())}};
    const auto [width, height] = artwork.size;
    const Handle<SwsContext, sws_freeContext> scaler(
        sws_getContext(picture.size.width, picture.size.height, AV_PIX_FMT_YUV420P, width, height,
                       AV_PIX_FMT_RGB32, SWS_AREA | SWS_FULL_CHR_H_INT, nullptr, nullptr, nullptr));
    if (!scaler)
        return nullptr;
    const int* matrix =
        sws_getCoefficients(picture.matrix == YuvMatrix::Bt709 ? SWS_CS_ITU709 : SWS_CS_ITU601);
    sws_setColorspaceDetails(scaler.get(), matrix, picture.matrix == YuvMatrix::Jpeg, matrix, 1, 0, 1 << 16,
                             1 << 16);
    artwork.pixels.resize(static_cast<std::size_t>(width) * height + spareWords);
    const std::array<const std::uint8_t*, 4> planes{picture.y.data, picture.u.data, picture.v.data};
    const std::array<int, 4> strides{picture.y.stride, picture.u.stride, picture.v.stride};
    const std::array<std::uint8_t*, 4> target{reinterpret_cast<std::uint8_t*>(artwork.pixels.data())};
    const std::array<int, 4> targetStrides{4 * width};
    sws_scale(scaler.get(), planes.data(), strides.data(), 0, picture.size.height, target.data(),
              targetStrides.data());
    artwork.pixels.resize(artwork.pixels.size() - spareWords);
    return std::make_shared<const ui::Artwork>(std::move(artwork));
}

ui::ArtworkPtr thumbnailOf(const content::Presentation& shown, int longerSide)
{
    for (const content::Media& clip : shown.clips)
        if (const auto poster = media::posterOf({.file = clip.file, .from = clip.from, .to = clip.to}))
            return artworkOf(*poster, longerSide);
    return nullptr;
}

ui::ArtworkPtr thumbnailOf(const content::Presentation& shown, ThumbnailShape shape)
{
    ui::ArtworkPtr whole = thumbnailOf(shown, shape == ThumbnailShape::Whole   ? 640
                                              : shape == ThumbnailShape::Round ? 400
                                                                               : 220);
    if (!whole || shape == ThumbnailShape::Whole)
        return whole;
    const auto [width, height] = whole->size;
    const int side = std::min(width, height);
    ui::Artwork cut{{side, side}};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) {
            const std::uint32_t pixel =
                whole->pixels[(y + (height - side) / 2) * width + x + (width - side) / 2];
            const double inside = side / 2.0 - std::hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0);
            const auto alpha = static_cast<std::uint32_t>(
                256 * (shape == ThumbnailShape::Round ? std::clamp(inside, 0.0, 1.0) : 1));
            constexpr std::uint32_t alternateBytes = 0x00ff00ff;
            cut.pixels.push_back((((pixel & alternateBytes) * alpha >> 8) & alternateBytes) |
                                 (((pixel >> 8) & alternateBytes) * alpha & ~alternateBytes));
        }
    return std::make_shared<const ui::Artwork>(std::move(cut));
}

} // namespace curio::show
