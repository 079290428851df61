#include "app/display/render/sprite_key.h"

#include "common/overloaded.h"

#include <utility>

namespace curio::display {

using namespace ui;

namespace {

/// An error of under a quarter of a pixel is invisible. The bias keeps the round numbers of a layout off the
/// rounding boundary, where the last bit of a subtraction would change the result.
double roundToQuarter(double pixels)
{
    return std::round(pixels * 4 + 0.01) / 4;
}

Point roundToPixel(Point pixels)
{
    return {std::round(pixels.x + 0.01), std::round(pixels.y + 0.01)};
}

/// Makes the points relative to the first, and returns where that was.
Point rebase(std::vector<Point>& points, double pixelsPerUnit)
{
    const Point origin = points.empty() ? Point{} : points.front();
    for (Point& point : points)
        point = {roundToQuarter((point.x - origin.x) * pixelsPerUnit),
                 roundToQuarter((point.y - origin.y) * pixelsPerUnit)};
    return roundToPixel(origin * pixelsPerUnit);
}

std::size_t hashOf(std::initializer_list<double> values, Colour colour)
{
    std::size_t hash = colour.red << 16 | colour.green << 8 | colour.blue;
    for (const double value : values)
        hash = hash * 1'000'003 + static_cast<std::size_t>(std::lround(value * 1024));
    return hash;
}

} // namespace

std::size_t SpriteKeyHash::operator()(const SpriteKey& key) const
{
    return std::visit(
        Overloaded{
            [](const Box& box) { return hashOf({box.rect.width, box.rect.height}, box.fill); },
            [](const Disc& disc) { return hashOf({disc.radius}, disc.colour); },
            [](const Ring& ring) { return hashOf({ring.radius, ring.width, ring.sweep}, ring.colour); },
            [](const Text& text) {
                return hashOf({text.size}, text.colour) ^ std::hash<std::string>{}(text.text);
            },
            [](const Image& image) { return std::hash<ArtworkPtr>{}(image.artwork); },
            [](const auto& path) {
                const Point last = path.points.empty() ? Point{} : path.points.back();
                return hashOf({last.x, last.y}, path.colour);
            }},
        key);
}

PlacedSprite spriteOf(Box box, double pixelsPerUnit)
{
    const Point origin = roundToPixel(box.rect.at(0, 0) * pixelsPerUnit);
    const Point size = roundToPixel(Point{box.rect.width, box.rect.height} * pixelsPerUnit);
    box.rect = {0, 0, size.x, size.y};
    box.corner = roundToQuarter(box.corner * pixelsPerUnit);
    box.borderWidth = roundToQuarter(box.borderWidth * pixelsPerUnit);
    return {box, origin};
}

PlacedSprite spriteOf(Disc disc, double pixelsPerUnit)
{
    const Point origin = roundToPixel(std::exchange(disc.centre, {}) * pixelsPerUnit);
    disc.radius = roundToQuarter(disc.radius * pixelsPerUnit);
    return {disc, origin};
}

PlacedSprite spriteOf(Ring ring, double pixelsPerUnit)
{
    const Point origin = roundToPixel(std::exchange(ring.centre, {}) * pixelsPerUnit);
    ring.radius = roundToQuarter(ring.radius * pixelsPerUnit);
    ring.width = roundToQuarter(ring.width * pixelsPerUnit);
    return {ring, origin};
}

PlacedSprite spriteOf(Line line, double pixelsPerUnit)
{
    const Point origin = rebase(line.points, pixelsPerUnit);
    line.width = roundToQuarter(line.width * pixelsPerUnit);
    return {std::move(line), origin};
}

PlacedSprite spriteOf(Polygon polygon, double pixelsPerUnit)
{
    const Point origin = rebase(polygon.points, pixelsPerUnit);
    polygon.rounding = roundToQuarter(polygon.rounding * pixelsPerUnit);
    return {std::move(polygon), origin};
}

PlacedSprite spriteOf(Text text, double pixelsPerUnit)
{
    const Point origin = roundToPixel(std::exchange(text.at, {}) * pixelsPerUnit);
    text.size = roundToQuarter(text.size * pixelsPerUnit);
    text.minSize = roundToQuarter(text.minSize * pixelsPerUnit);
    text.maxHeight = std::round(text.maxHeight * pixelsPerUnit);
    text.maxWidth = std::round(text.maxWidth * pixelsPerUnit);
    return {std::move(text), origin};
}

PlacedSprite spriteOf(Image image, double pixelsPerUnit)
{
    const Rect fitted = image.rect.fitting(image.artwork->aspect());
    const Point size = roundToPixel(Point{fitted.width, fitted.height} * pixelsPerUnit);
    image.rect = {0, 0, std::max(1.0, size.x), std::max(1.0, size.y)};
    return {std::move(image), roundToPixel(fitted.at(0, 0) * pixelsPerUnit)};
}

} // namespace curio::display
