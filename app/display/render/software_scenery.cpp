#include "app/display/render/software_scenery.h"

#include "app/display/render/span_buffer.h"

#include <atomic>
#include <numeric>
#include <thread>

namespace curio::display {

using namespace ui;

namespace {

/// Each row of pixels is the mean of two scanlines.
constexpr int scanlinesPerRow = 2;

/// Rows are drawn in bands, which two threads share out and which stay in the processor's cache.
constexpr int bandRows = 16;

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
    double maxInverseDepth;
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
                          packRgb(triangle.colour),
                          std::max({top.inverseDepth, middle.inverseDepth, bottom.inverseDepth})};
}

/// The first whole number at or after a position, from 0 to `limit`.
int firstSampleFrom(double position, int limit)
{
    return limit - static_cast<int>(limit - std::clamp<double>(position, 0, limit));
}

/// One picture's triangles, sorted into bands. Several threads may draw different bands at once.
class Rasteriser {
public:
    using Scanlines = std::array<SpanBuffer, std::size_t{bandRows} * scanlinesPerRow>;

    Rasteriser(const Scenery& scenery, PixelSize size)
        : scenery_(scenery),
          size_(size),
          samples_{size.width * SpanBuffer::subpixels, size.height * scanlinesPerRow},
          bands_((size.height + bandRows - 1) / bandRows)
    {
        const Point scale{samples_.width / scenery.rect.width, samples_.height / scenery.rect.height};
        triangles_.reserve(scenery.triangles->size());
        for (const Triangle& source : *scenery.triangles)
            if (const auto triangle = setUpTriangle(source, scenery.rect.at(0, 0), scale))
                triangles_.push_back(*triangle);
        // Nearest first, so that what is hidden never enters a span buffer.
        std::vector<const RasterTriangle*> order(triangles_.size());
        std::iota(order.begin(), order.end(), triangles_.data());
        std::ranges::stable_sort(order, std::greater(), &RasterTriangle::maxInverseDepth);
        for (const RasterTriangle* triangle : order) {
            const int end = firstSampleFrom(triangle->corners[2].y, samples_.height);
            for (int band = firstSampleFrom(triangle->corners[0].y, samples_.height) / bandScanlines;
                 band * bandScanlines < end; ++band)
                bands_[band].push_back(triangle);
        }
    }

    int bandCount() const { return static_cast<int>(bands_.size()); }

    /// `stride` is in pixels.
    void drawBand(int band, Scanlines& scanlines, std::uint32_t* pixels, std::ptrdiff_t stride) const
    {
        const int first = band * bandScanlines;
        for (int line = 0; line < bandScanlines; ++line)
            scanlines[line].clear(size_.width, skyAt(first + line));
        for (const RasterTriangle* triangle : bands_[band])
            insert(*triangle, scanlines, first);
        std::vector<std::uint32_t> upper(size_.width);
        std::vector<std::uint32_t> lower(size_.width);
        for (int row = band * bandRows; row < std::min(size_.height, (band + 1) * bandRows); ++row) {
            scanlines[scanlinesPerRow * row - first].resolve(upper);
            scanlines[scanlinesPerRow * row - first + 1].resolve(lower);
            std::ranges::transform(
                upper, lower, pixels + row * stride,
                [](std::uint32_t one, std::uint32_t other) { return meanRgb(one, other); });
        }
    }

private:
    static constexpr int bandScanlines = bandRows * scanlinesPerRow;

    std::uint32_t skyAt(int scanline) const
    {
        const double above = scenery_.horizon - scenery_.rect.at(0, 1.0 * scanline / samples_.height).y;
        return packRgb(
            mix(scenery_.haze, scenery_.zenith, std::clamp(above / scenery_.gradientHeight(), 0.0, 1.0)));
    }

    void insert(const RasterTriangle& triangle, Scanlines& scanlines, int first) const
    {
        const auto& [top, middle, bottom] = triangle.corners;
        const int end = firstSampleFrom(bottom.y - first, bandScanlines);
        for (int line = firstSampleFrom(top.y - first, bandScanlines); line < end; ++line) {
            const double y = first + line;
            const double one = top.x + (y - top.y) * triangle.slopes[2];
            const double other = y < middle.y ? top.x + (y - top.y) * triangle.slopes[0]
                                              : middle.x + (y - middle.y) * triangle.slopes[1];
            const int from = firstSampleFrom(std::min(one, other), samples_.width);
            const int to = firstSampleFrom(std::max(one, other), samples_.width);
            if (from < to)
                scanlines[line].insert({from, triangle.rgb,
                                        static_cast<float>(triangle.inverseDepth + y * triangle.gradient.y),
                                        static_cast<float>(triangle.gradient.x)},
                                       to);
        }
    }

    const Scenery& scenery_;
    PixelSize size_;
    PixelSize samples_; ///< subpixels across, and scanlines down
    std::vector<RasterTriangle> triangles_;
    std::vector<std::vector<const RasterTriangle*>> bands_;
};

} // namespace

SDL_Texture* SoftwareScenery::render(SDL_Renderer& renderer, const Scenery& scenery, PixelSize size)
{
    SDL_Texture* texture = texture_.ensureSize(renderer, SDL_TEXTUREACCESS_STREAMING, size);
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(texture, nullptr, &pixels, &pitch) != 0)
        return nullptr;
    const Rasteriser rasteriser(scenery, size);
    std::atomic<int> nextBand = 0;
    const auto drawBands = [&] {
        Rasteriser::Scanlines scanlines;
        for (int band = nextBand++; band < rasteriser.bandCount(); band = nextBand++)
            rasteriser.drawBand(band, scanlines, static_cast<std::uint32_t*>(pixels),
                                pitch / SDL_BYTESPERPIXEL(SDL_PIXELFORMAT_RGB888));
    };
    std::jthread helper(drawBands);
    drawBands();
    helper.join();
    SDL_UnlockTexture(texture);
    return texture;
}

} // namespace curio::display
