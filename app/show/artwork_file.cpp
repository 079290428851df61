#include "app/show/artwork_file.h"

#include "common/handle.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <stdexcept>

namespace curio::show {

namespace {

using Pixbuf = Handle<GdkPixbuf, g_object_unref>;

constexpr double maxMegapixels = 64;
constexpr int longestKeptSide = 1280;

ui::Artwork artworkOf(const GdkPixbuf* rgba)
{
    ui::Artwork artwork{.size = {gdk_pixbuf_get_width(rgba), gdk_pixbuf_get_height(rgba)}};
    for (int y = 0; y < artwork.size.height; ++y) {
        const guint8* pixel = gdk_pixbuf_read_pixels(rgba) + y * gdk_pixbuf_get_rowstride(rgba);
        for (int x = 0; x < artwork.size.width; ++x, pixel += 4) {
            const std::uint32_t alpha = pixel[3];
            artwork.pixels.push_back(alpha << 24 | pixel[0] * alpha / 255 << 16 |
                                     pixel[1] * alpha / 255 << 8 | pixel[2] * alpha / 255);
        }
    }
    return artwork;
}

} // namespace

ui::ArtworkPtr loadArtwork(const std::filesystem::path& file)
{
    PixelSize size;
    if (!gdk_pixbuf_get_file_info(file.c_str(), &size.width, &size.height))
        throw std::invalid_argument("it is not a picture that Curio can read; save it as PNG or JPEG");
    if (static_cast<double>(size.width) * size.height > maxMegapixels * 1e6)
        throw std::invalid_argument("it is over 64 megapixels; save a smaller copy");

    const int side = std::min(longestKeptSide, std::max(size.width, size.height));
    const Pixbuf stored(gdk_pixbuf_new_from_file_at_size(file.c_str(), side, side, nullptr));
    const Pixbuf upright(stored ? gdk_pixbuf_apply_embedded_orientation(stored.get()) : nullptr);
    const Pixbuf rgba(upright ? gdk_pixbuf_add_alpha(upright.get(), FALSE, 0, 0, 0) : nullptr);
    if (!rgba)
        throw std::invalid_argument("the picture is damaged or cut short; copy or save it again");
    return std::make_shared<const ui::Artwork>(artworkOf(rgba.get()));
}

} // namespace curio::show
