#include "app/show/artwork_file.h"

#include "common/image/still_file.h"

#include <stdexcept>

namespace curio::show {

ui::ArtworkPtr loadArtwork(const std::filesystem::path& file)
try {
    constexpr int longestKeptSide = 1280;
    const RgbaImage image = StillFile(file, longestKeptSide).page(0);
    ui::Artwork artwork{.size = image.size};
    for (std::size_t at = 0; at < image.bytes.size(); at += 4) {
        const std::uint8_t* pixel = &image.bytes[at];
        const std::uint32_t alpha = pixel[3];
        artwork.pixels.push_back(alpha << 24 | pixel[0] * alpha / 255 << 16 | pixel[1] * alpha / 255 << 8 |
                                 pixel[2] * alpha / 255);
    }
    return std::make_shared<const ui::Artwork>(std::move(artwork));
} catch (const std::runtime_error& refusal) {
    throw std::invalid_argument(refusal.what());
}

} // namespace curio::show
