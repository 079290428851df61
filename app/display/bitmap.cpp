#include "app/display/bitmap.h"

#include <numbers>

namespace curio::display {

namespace {

constexpr double largestSide = 8192;

int pixelsFor(double from, double to)
{
    return static_cast<int>(std::clamp(std::ceil(to) - std::floor(from), 1.0, largestSide));
}

} // namespace

Bitmap::Bitmap(const games::Rect& bounds)
    : left(static_cast<int>(std::floor(bounds.left))),
      top(static_cast<int>(std::floor(bounds.top))),
      pixels(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixelsFor(bounds.left, bounds.right()),
                                        pixelsFor(bounds.top, bounds.bottom()))),
      pen(cairo_create(pixels.get()))
{
    cairo_translate(pen.get(), -left, -top);
    cairo_set_line_cap(pen.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen.get(), CAIRO_LINE_JOIN_ROUND);
}

void Bitmap::setColour(Colour colour) const
{
    cairo_set_source_rgba(pen.get(), colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                          colour.alpha / 255.0);
}

void Bitmap::addRoundedRect(const games::Rect& rect, double corner) const
{
    constexpr double quarter = std::numbers::pi / 2;
    const double radius = std::max(0.0, std::min({corner, rect.width / 2, rect.height / 2}));
    const games::Rect centres = rect.inset(radius);
    cairo_new_sub_path(pen.get());
    cairo_arc(pen.get(), centres.right(), centres.bottom(), radius, 0, quarter);
    cairo_arc(pen.get(), centres.left, centres.bottom(), radius, quarter, 2 * quarter);
    cairo_arc(pen.get(), centres.left, centres.top, radius, 2 * quarter, 3 * quarter);
    cairo_arc(pen.get(), centres.right(), centres.top, radius, 3 * quarter, 4 * quarter);
    cairo_close_path(pen.get());
}

} // namespace curio::display
