#include "app/show/thumbnail.h"

#include "common/handle.h"
#include "media/probe/probe.h"

extern "C" {
#include <libswscale/swscale.h>
}

#include <array>

namespace curio::show {

namespace {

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

} // namespace

ui::ArtworkPtr thumbnailOf(const content::Presentation& shown, int longerSide)
{
    for (const content::Media& clip : shown.clips)
        if (const auto poster = media::posterOf({.file = clip.file, .from = clip.from, .to = clip.to}))
            return artworkOf(*poster, longerSide);
    return nullptr;
}

} // namespace curio::show
