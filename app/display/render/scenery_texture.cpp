#include "app/display/render/scenery_texture.h"

#include <opencv2/imgproc.hpp>

#include <cstring>

namespace curio::display {

using namespace ui;

namespace {

/// Supersampling: each pixel is the mean of two by two samples.
constexpr int samplesPerPixel = 2;

/// Samples are filled this many rows at a time, so that they stay in the processor's cache.
constexpr int bandRows = 16;

/// A larger picture is filled at this size and stretched, which keeps the cost bounded.
constexpr double maxSceneryPixels = 1920 * 1080;

using Float4 = float __attribute__((vector_size(16)));
using Int4 = std::int32_t __attribute__((vector_size(16)));

std::int32_t packRgb(Colour colour)
{
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

/// A triangle in sample coordinates, set up for scanline filling.
struct RasterTriangle {
    std::array<Point, 3> corners; ///< from the top down
    std::array<double, 3> slopes; ///< dx/dy of the edges: top to middle, middle to bottom, top to bottom
    double inverseDepth;          ///< at (0, 0)
    Point gradient;               ///< of the inverse depth, per sample
    std::int32_t colour;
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

/// The colour and depth buffers for bandRows rows of samples.
class Band {
public:
    explicit Band(int width)
        : width_(width), colours_(bandRows, width + 4), inverseDepths_(bandRows, width + 4)
    {}

    void clearRow(int row, Colour sky)
    {
        std::fill_n(colours_[row], width_, packRgb(sky));
        std::fill_n(inverseDepths_[row], width_, 0.0F);
    }

    void fill(const RasterTriangle& triangle, int firstRow)
    {
        const auto& [top, middle, bottom] = triangle.corners;
        const int end = firstSampleFrom(bottom.y - firstRow, bandRows);
        for (int row = firstSampleFrom(top.y - firstRow, bandRows); row < end; ++row) {
            const double y = firstRow + row;
            const double one = top.x + (y - top.y) * triangle.slopes[2];
            const double other = y < middle.y ? top.x + (y - top.y) * triangle.slopes[0]
                                              : middle.x + (y - middle.y) * triangle.slopes[1];
            fillSpan(triangle, row, triangle.inverseDepth + y * triangle.gradient.y,
                     firstSampleFrom(std::min(one, other), width_),
                     firstSampleFrom(std::max(one, other), width_));
        }
    }

    cv::Mat samples(int rows) const { return {rows, width_, CV_8UC4, colours_.data, colours_.step}; }

private:
    /// Four samples at a time; rows have room to spare for the last four.
    void fillSpan(const RasterTriangle& triangle, int row, double inverseDepthAtZero, int from, int to)
    {
        const auto step = static_cast<float>(triangle.gradient.x);
        Float4 inverseDepth =
            static_cast<float>(inverseDepthAtZero + from * triangle.gradient.x) + Float4{0, 1, 2, 3} * step;
        const Int4 colour = Int4{} + triangle.colour;
        float* const inverseDepths = inverseDepths_[row];
        std::int32_t* const colours = colours_[row];
        for (int x = from; x < to; x += 4, inverseDepth += 4 * step) {
            Float4 oldInverseDepth;
            Int4 oldColour;
            std::memcpy(&oldInverseDepth, inverseDepths + x, sizeof oldInverseDepth);
            std::memcpy(&oldColour, colours + x, sizeof oldColour);
            const Int4 inFront = (inverseDepth > oldInverseDepth) & (Int4{0, 1, 2, 3} < to - x);
            oldInverseDepth = inFront ? inverseDepth : oldInverseDepth;
            oldColour = inFront ? colour : oldColour;
            std::memcpy(inverseDepths + x, &oldInverseDepth, sizeof oldInverseDepth);
            std::memcpy(colours + x, &oldColour, sizeof oldColour);
        }
    }

    int width_;
    cv::Mat1i colours_;
    cv::Mat1f inverseDepths_;
};

void rasteriseScenery(const Scenery& scenery, const cv::Mat& pixels)
{
    const PixelSize size{pixels.cols * samplesPerPixel, pixels.rows * samplesPerPixel};
    const Point scale{size.width / scenery.rect.width, size.height / scenery.rect.height};
    std::vector<RasterTriangle> triangles;
    for (const Triangle& source : *scenery.triangles)
        if (const auto triangle = setUpTriangle(source, scenery.rect.at(0, 0), scale))
            triangles.push_back(*triangle);

    Band band(size.width);
    for (int first = 0; first < size.height; first += bandRows) {
        const int rows = std::min(bandRows, size.height - first);
        for (int row = 0; row < rows; ++row) {
            const double above = scenery.horizon - (scenery.rect.top + (first + row) / scale.y);
            band.clearRow(row, mix(scenery.haze, scenery.zenith,
                                   std::clamp(3 * above / scenery.rect.height, 0.0, 1.0)));
        }
        for (const RasterTriangle& triangle : triangles)
            if (triangle.corners[0].y < first + rows && triangle.corners[2].y > first)
                band.fill(triangle, first);
        cv::Mat out = pixels.rowRange(first / samplesPerPixel, (first + rows) / samplesPerPixel);
        cv::resize(band.samples(rows), out, out.size(), 0, 0, cv::INTER_AREA);
    }
}

} // namespace

void SceneryTexture::draw(const Scenery& scenery, const SDL_Rect& target)
{
    const double scale = std::min(1.0, std::sqrt(maxSceneryPixels / target.w / target.h));
    const PixelSize size{static_cast<int>(std::ceil(target.w * scale)),
                         static_cast<int>(std::ceil(target.h * scale))};
    if (!texture_ || size != size_) {
        texture_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                         size.width, size.height));
        SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
        size_ = size;
    }
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) != 0)
        return;
    rasteriseScenery(scenery, cv::Mat(size.height, size.width, CV_8UC4, pixels, pitch));
    SDL_UnlockTexture(texture_.get());
    SDL_RenderCopy(renderer_, texture_.get(), nullptr, &target);
}

} // namespace curio::display
