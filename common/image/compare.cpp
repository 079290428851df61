#include "common/image/compare.h"

#include "common/handle.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

namespace curio {

bool picturesDiffer(const std::filesystem::path& one, const std::filesystem::path& other)
{
    constexpr int side = 64;      // each of these pixels averages enough of a JPEG to hide its noise
    constexpr int tolerance = 40; // of 255
    using Pixbuf = Handle<GdkPixbuf, g_object_unref>;
    const auto reduced = [](const std::filesystem::path& file) {
        const Pixbuf whole(gdk_pixbuf_new_from_file(file.c_str(), nullptr));
        return Pixbuf(whole ? gdk_pixbuf_scale_simple(whole.get(), side, side, GDK_INTERP_TILES) : nullptr);
    };
    const auto pixel = [](const Pixbuf& picture, int x, int y) {
        return gdk_pixbuf_read_pixels(picture.get()) + y * gdk_pixbuf_get_rowstride(picture.get()) +
               x * gdk_pixbuf_get_n_channels(picture.get());
    };
    const Pixbuf first = reduced(one);
    const Pixbuf second = first ? reduced(other) : nullptr;
    for (int index = 0; second && index < side * side; ++index) {
        const guint8* a = pixel(first, index % side, index / side);
        const guint8* b = pixel(second, index % side, index / side);
        const bool opaque = !gdk_pixbuf_get_has_alpha(first.get()) || a[3] == 255;
        if (opaque && std::abs((a[0] + 2 * a[1] + a[2]) - (b[0] + 2 * b[1] + b[2])) > 4 * tolerance)
            return true;
    }
    return false;
}

} // namespace curio
