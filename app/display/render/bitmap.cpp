#include "app/display/render/bitmap.h"

#include "app/paint/text_layout.h"
#include "common/overloaded.h"

namespace curio::display {

using namespace ui;

namespace {

Rect boundsOf(const std::vector<Point>& points, double margin)
{
    Point min = points.empty() ? Point{} : points.front();
    Point max = min;
    for (const Point point : points) {
        min = {std::min(min.x, point.x), std::min(min.y, point.y)};
        max = {std::max(max.x, point.x), std::max(max.y, point.y)};
    }
    return Rect{min.x, min.y, max.x - min.x, max.y - min.y}.inset(-margin);
}

Bitmap paintBitmap(const Rect& bounds, const std::function<void(paint::Canvas&)>& draw)
{
    const auto pixelsFor = [](double from, double to) {
        constexpr double maxSide = 8192;
        return static_cast<int>(std::clamp(std::ceil(to) - std::floor(from), 1.0, maxSide));
    };
    Bitmap bitmap{
        static_cast<int>(std::floor(bounds.left)), static_cast<int>(std::floor(bounds.top)),
        paint::Surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixelsFor(bounds.left, bounds.right()),
                                                  pixelsFor(bounds.top, bounds.bottom())))};
    paint::Canvas canvas(*bitmap.pixels);
    cairo_translate(canvas.cairo(), -bitmap.left, -bitmap.top);
    draw(canvas);
    return bitmap;
}

} // namespace

Bitmap rasterise(const SpriteKey& shape)
{
    const Overloaded bounds{
        [](const Disc& disc) { return boundsOf({disc.centre}, disc.radius); },
        [](const Ring& ring) { return boundsOf({ring.centre}, ring.radius + ring.width / 2); },
        [](const Line& line) { return boundsOf(line.points, line.width / 2); },
        [](const Polygon& polygon) { return boundsOf(polygon.points, polygon.rounding); },
        [](const auto& rectangular) { return rectangular.rect; }};
    const auto rasteriseText = [](const Text& text) {
        const paint::TextLayout layout(text);
        // Accents and descenders can extend beyond the line's bounds.
        return paintBitmap(layout.fit().bounds.inset(-0.25 * text.size),
                           [&](paint::Canvas& canvas) { layout.draw(canvas); });
    };
    const auto rasteriseShape = [&](const auto& other) {
        return paintBitmap(bounds(other), [&](paint::Canvas& canvas) { canvas.draw(other); });
    };
    return std::visit(Overloaded{rasteriseText, rasteriseShape}, shape);
}

} // namespace curio::display
