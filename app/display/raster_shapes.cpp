#include "app/display/raster.h"
#include "games/draw/motion.h"

namespace curio::display {

using namespace games;

namespace {

using Pattern = Handle<cairo_pattern_t, cairo_pattern_destroy>;

void addStop(const Pattern& gradient, double at, Colour colour, double opacity = 1)
{
    cairo_pattern_add_color_stop_rgba(gradient.get(), at, colour.red / 255.0, colour.green / 255.0,
                                      colour.blue / 255.0, opacity * colour.alpha / 255);
}

/// A bitmap that holds a path through the points, with `margin` to spare all round.
Bitmap traced(const std::vector<Point>& points, double margin)
{
    Point least = points.empty() ? Point{} : points.front();
    Point most = least;
    for (const Point point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    Bitmap bitmap(Rect{least.x, least.y, most.x - least.x, most.y - least.y}.inset(-margin));
    for (const Point point : points)
        cairo_line_to(bitmap.pen.get(), point.x, point.y);
    return bitmap;
}

} // namespace

Bitmap rasterise(const Box& box)
{
    Bitmap bitmap(box.rect);
    cairo_t* pen = bitmap.pen.get();
    const Pattern gradient(cairo_pattern_create_linear(0, box.rect.top, 0, box.rect.bottom()));
    addStop(gradient, 0, box.fill);
    addStop(gradient, 1, box.fillBottom.value_or(box.fill));
    cairo_set_source(pen, gradient.get());
    // The fill stops halfway under the border, or its colour would fringe the border's outer edge.
    const Rect middle = box.rect.inset(box.borderWidth / 2);
    bitmap.addRoundedRect(middle, box.corner - box.borderWidth / 2);
    cairo_fill_preserve(pen);
    bitmap.setColour(box.border);
    cairo_set_line_width(pen, box.borderWidth);
    cairo_stroke(pen);
    return bitmap;
}

Bitmap rasterise(const Disc& disc)
{
    Bitmap bitmap(Rect::around(disc.centre, 2 * disc.radius, 2 * disc.radius));
    bitmap.setColour(disc.colour);
    if (disc.glow) {
        const auto [x, y] = disc.centre;
        const Pattern glow(cairo_pattern_create_radial(x, y, 0, x, y, disc.radius));
        for (int stop = 0; stop <= 8; ++stop)
            addStop(glow, stop / 8.0, disc.colour, 1 - easeInOut(stop / 8.0));
        cairo_set_source(bitmap.pen.get(), glow.get());
    }
    cairo_arc(bitmap.pen.get(), disc.centre.x, disc.centre.y, disc.radius, 0, radiansPerTurn);
    cairo_fill(bitmap.pen.get());
    return bitmap;
}

Bitmap rasterise(const Ring& ring)
{
    constexpr double twelveOClock = -radiansPerTurn / 4;
    const double diameter = 2 * ring.radius + ring.width;
    Bitmap bitmap(Rect::around(ring.centre, diameter, diameter));
    cairo_arc(bitmap.pen.get(), ring.centre.x, ring.centre.y, ring.radius, twelveOClock,
              twelveOClock + ring.sweep * radiansPerTurn);
    bitmap.setColour(ring.colour);
    cairo_set_line_width(bitmap.pen.get(), ring.width);
    cairo_stroke(bitmap.pen.get());
    return bitmap;
}

Bitmap rasterise(const Line& line)
{
    Bitmap bitmap = traced(line.points, line.width / 2);
    bitmap.setColour(line.colour);
    cairo_set_line_width(bitmap.pen.get(), line.width);
    cairo_stroke(bitmap.pen.get());
    return bitmap;
}

Bitmap rasterise(const Polygon& polygon)
{
    Bitmap bitmap = traced(polygon.points, polygon.rounding);
    cairo_t* pen = bitmap.pen.get();
    cairo_close_path(pen);
    bitmap.setColour(polygon.colour);
    cairo_fill_preserve(pen);
    cairo_set_operator(pen, CAIRO_OPERATOR_SOURCE); // so that a see-through colour is not laid on twice
    cairo_set_line_width(pen, 2 * polygon.rounding);
    cairo_stroke(pen);
    return bitmap;
}

Bitmap rasterise(const Image& image)
{
    const auto [width, height] = image.artwork->size;
    auto* pixels = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(image.artwork->pixels.data()));
    const CairoSurface source(
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width));
    Bitmap bitmap(image.rect);
    cairo_t* pen = bitmap.pen.get();
    cairo_scale(pen, image.rect.width / width, image.rect.height / height);
    cairo_set_source_surface(pen, source.get(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(pen), CAIRO_EXTEND_PAD);
    cairo_paint(pen);
    return bitmap;
}

} // namespace curio::display
