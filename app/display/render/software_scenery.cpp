#include "app/display/render/software_scenery.h"

namespace curio::display {

using namespace ui;

namespace {

/// Each row of pixels is the mean of two scanlines.
constexpr int scanlinesPerRow = 2;

std::uint32_t packRgb(Colour colour)
{
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

std::uint32_t meanRgb(std::uint32_t one, std::uint32_t other)
{
    return (one & other) + ((one ^ other) >> 1 & 0x7f7f7f);
}

/// A triangle in sample coordinates, set up for scanline filling.
struct RasterTriangle {
    std::array<Point, 3> corners; ///< from the top down
    std::array<double, 3> slopes; ///< dx/dy of the edges: top to middle, middle to bottom, top to bottom
    double inverseDepth;          ///< at (0, 0)
    Point gradient;               ///< of the inverse depth, per sample
    std::uint32_t rgb;
};

std::optional<RasterTriangle> setUpTriangle(const Triangle& triangle, Point origin, Point scale)
{
    auto corners = triangle.corners;
    for (Triangle::Corner& corner : corners)
        corner.at = {(corner.at.x - origin.x) * scale.x - 0.5, (corner.at.y - origin.y) * scale.y - 0.5};
    std::ranges::sort(corners, {}, [](const Triangle::Corner& corner) { return corner.at.y; });
    const auto& [top, middle, bottom] = corners;
    const Point shortEdge = middle.at - top.at;
    const Point longEdge = bottom.at - top.at;
    const double area = shortEdge.x * longEdge.y - shortEdge.y * longEdge.x;
    if (!(std::abs(area) > 1e-9))
        return std::nullopt;
    const double shortRise = middle.inverseDepth - top.inverseDepth;
    const double longRise = bottom.inverseDepth - top.inverseDepth;
    const Point gradient = Point{shortRise * longEdge.y - longRise * shortEdge.y,
                                 longRise * shortEdge.x - shortRise * longEdge.x} /
                           area;
    return RasterTriangle{{top.at, middle.at, bottom.at},
                          {shortEdge.x / shortEdge.y, (longEdge.x - shortEdge.x) / (longEdge.y - shortEdge.y),
                           longEdge.x / longEdge.y},
                          top.inverseDepth - dot(gradient, top.at),
                          gradient,
                          packRgb(triangle.colour)};
}

/// The first whole number at or after a position, from 0 to `limit`.
int firstSampleFrom(double position, int limit)
{
    return limit - static_cast<int>(limit - std::clamp<double>(position, 0, limit));
}

void insertTriangle(const RasterTriangle& triangle, std::span<SpanBuffer> scanlines, int widthInSubpixels)
{
    const auto& [top, middle, bottom] = triangle.corners;
    const auto count = static_cast<int>(scanlines.size());
    const int end = firstSampleFrom(bottom.y, count);
    for (int y = firstSampleFrom(top.y, count); y < end; ++y) {
        const double one = top.x + (y - top.y) * triangle.slopes[2];
        const double other = y < middle.y ? top.x + (y - top.y) * triangle.slopes[0]
                                          : middle.x + (y - middle.y) * triangle.slopes[1];
        const int from = firstSampleFrom(std::min(one, other), widthInSubpixels);
        const int to = firstSampleFrom(std::max(one, other), widthInSubpixels);
        if (from < to)
            scanlines[y].insert({from, triangle.rgb, static_cast<float>(triangle.inverseDepth + y * triangle.gradient.y),
                                 static_cast<float>(triangle.gradient.x)}, to);
    }
}

} // namespace

void SoftwareScenery::findVisibleSpans(const Scenery& scenery, PixelSize size)
{
    const PixelSize samples{size.width * SpanBuffer::subpixels, size.height * scanlinesPerRow};
    const Point scale{samples.width / scenery.rect.width, samples.height / scenery.rect.height};
    scanlines_.resize(samples.height);
    for (int y = 0; y < samples.height; ++y) {
        const double above = scenery.horizon - (scenery.rect.top + y / scale.y);
        scanlines_[y].clear(size.width, packRgb(mix(scenery.haze, scenery.zenith,
                                                    std::clamp(above / scenery.gradientHeight(), 0.0, 1.0))));
    }
    for (const Triangle& source : *scenery.triangles)
        if (const auto triangle = setUpTriangle(source, scenery.rect.at(0, 0), scale))
            insertTriangle(*triangle, scanlines_, samples.width);
}

SDL_Texture* SoftwareScenery::render(SDL_Renderer& renderer, const Scenery& scenery, PixelSize size)
{
    SDL_Texture* texture = texture_.ensureSize(renderer, SDL_TEXTUREACCESS_STREAMING, size);
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(texture, nullptr, &pixels, &pitch) != 0)
        return nullptr;
    findVisibleSpans(scenery, size);
    std::vector<std::uint32_t> upper(size.width);
    std::vector<std::uint32_t> lower(size.width);
    for (int row = 0; row < size.height; ++row) {
        scanlines_[scanlinesPerRow * row].resolve(upper);
        scanlines_[scanlinesPerRow * row + 1].resolve(lower);
        std::ranges::transform(upper, lower, static_cast<std::uint32_t*>(pixels) + row * pitch / sizeof(std::uint32_t),
                               [](std::uint32_t one, std::uint32_t other) { return meanRgb(one, other); });
    }
    SDL_UnlockTexture(texture);
    return texture;
}

} // namespace curio::display
