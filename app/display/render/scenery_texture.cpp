#include "app/display/render/scenery_texture.h"

#include <opencv2/imgproc.hpp>

#include <cstring>

namespace curio::display {

using namespace ui;

namespace {

/// Each pixel is the mean of two by two samples.
constexpr int samplesPerPixel = 2;

/// Samples are filled this many rows at a time, so that they stay in the processor's cache.
constexpr int bandRows = 16;

/// A larger picture is filled at this size and stretched, which keeps the cost bounded.
constexpr double maxSceneryPixels = 1920 * 1080;

using Floats = float __attribute__((vector_size(16)));
using Words = std::int32_t __attribute__((vector_size(16)));

std::int32_t wordOf(Colour colour)
{
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

/// A triangle in samples, made ready to be filled row by row.
struct Facet {
    std::array<Point, 3> corners; ///< from the top down
    std::array<double, 3>
        slopes;      ///< x for each y, of the edges: top to middle, middle to bottom, top to bottom
    double nearness; ///< at (0, 0)
    Point nearing;   ///< how that changes with x and y
    std::int32_t colour;
};

std::optional<Facet> facetOf(const Triangle& triangle, Point origin, Point scale)
{
    auto corners = triangle.corners;
    for (Triangle::Corner& corner : corners)
        corner.at = {(corner.at.x - origin.x) * scale.x - 0.5, (corner.at.y - origin.y) * scale.y - 0.5};
    std::ranges::sort(corners, {}, [](const Triangle::Corner& corner) { return corner.at.y; });
    const auto& [top, middle, bottom] = corners;
    const Point first = middle.at - top.at;
    const Point whole = bottom.at - top.at;
    const double area = first.x * whole.y - first.y * whole.x;
    if (!(std::abs(area) > 1e-9))
        return std::nullopt;
    const double rise = middle.nearness - top.nearness;
    const double wholeRise = bottom.nearness - top.nearness;
    const Point nearing =
        Point{rise * whole.y - wholeRise * first.y, wholeRise * first.x - rise * whole.x} / area;
    return Facet{{top.at, middle.at, bottom.at},
                 {first.x / first.y, (whole.x - first.x) / (whole.y - first.y), whole.x / whole.y},
                 top.nearness - dot(nearing, top.at),
                 nearing,
                 wordOf(triangle.colour)};
}

/// The first whole number at or after a place, from 0 to `limit`.
int sampleFrom(double place, int limit)
{
    return limit - static_cast<int>(limit - std::clamp<double>(place, 0, limit));
}

class Band {
public:
    explicit Band(int width) : width_(width), colours_(bandRows, width + 4), nearness_(bandRows, width + 4) {}

    void clearRow(int row, Colour sky)
    {
        std::fill_n(colours_[row], width_, wordOf(sky));
        std::fill_n(nearness_[row], width_, 0.0F);
    }

    void fill(const Facet& facet, int firstRow)
    {
        const auto& [top, middle, bottom] = facet.corners;
        const int end = sampleFrom(bottom.y - firstRow, bandRows);
        for (int row = sampleFrom(top.y - firstRow, bandRows); row < end; ++row) {
            const double y = firstRow + row;
            const double one = top.x + (y - top.y) * facet.slopes[2];
            const double other = y < middle.y ? top.x + (y - top.y) * facet.slopes[0]
                                              : middle.x + (y - middle.y) * facet.slopes[1];
            fillSpan(facet, row, facet.nearness + y * facet.nearing.y,
                     sampleFrom(std::min(one, other), width_), sampleFrom(std::max(one, other), width_));
        }
    }

    cv::Mat samples(int rows) const { return {rows, width_, CV_8UC4, colours_.data, colours_.step}; }

private:
    /// Four samples at a time; rows have room to spare for the last four.
    void fillSpan(const Facet& facet, int row, double nearnessAtZero, int from, int to)
    {
        const auto step = static_cast<float>(facet.nearing.x);
        Floats near = static_cast<float>(nearnessAtZero + from * facet.nearing.x) + Floats{0, 1, 2, 3} * step;
        const Words colour = Words{} + facet.colour;
        float* const depths = nearness_[row];
        std::int32_t* const colours = colours_[row];
        for (int x = from; x < to; x += 4, near += 4 * step) {
            Floats oldNear;
            Words oldColour;
            std::memcpy(&oldNear, depths + x, sizeof oldNear);
            std::memcpy(&oldColour, colours + x, sizeof oldColour);
            const Words inFront = (near > oldNear) & (Words{0, 1, 2, 3} < to - x);
            oldNear = inFront ? near : oldNear;
            oldColour = inFront ? colour : oldColour;
            std::memcpy(depths + x, &oldNear, sizeof oldNear);
            std::memcpy(colours + x, &oldColour, sizeof oldColour);
        }
    }

    int width_;
    cv::Mat1i colours_;
    cv::Mat1f nearness_;
};

void fillScenery(const Scenery& scenery, const cv::Mat& pixels)
{
    const PixelSize size{pixels.cols * samplesPerPixel, pixels.rows * samplesPerPixel};
    const Point scale{size.width / scenery.rect.width, size.height / scenery.rect.height};
    std::vector<Facet> facets;
    for (const Triangle& triangle : *scenery.triangles)
        if (const auto facet = facetOf(triangle, scenery.rect.at(0, 0), scale))
            facets.push_back(*facet);

    Band band(size.width);
    for (int first = 0; first < size.height; first += bandRows) {
        const int rows = std::min(bandRows, size.height - first);
        for (int row = 0; row < rows; ++row) {
            const double above = scenery.horizon - (scenery.rect.top + (first + row) / scale.y);
            band.clearRow(row, mix(scenery.haze, scenery.zenith,
                                   std::clamp(3 * above / scenery.rect.height, 0.0, 1.0)));
        }
        for (const Facet& facet : facets)
            if (facet.corners[0].y < first + rows && facet.corners[2].y > first)
                band.fill(facet, first);
        cv::Mat out = pixels.rowRange(first / samplesPerPixel, (first + rows) / samplesPerPixel);
        cv::resize(band.samples(rows), out, out.size(), 0, 0, cv::INTER_AREA);
    }
}

} // namespace

void SceneryTexture::draw(const Scenery& scenery, const SDL_Rect& target)
{
    const double share = std::min(1.0, std::sqrt(maxSceneryPixels / target.w / target.h));
    const PixelSize size{static_cast<int>(std::ceil(target.w * share)),
                         static_cast<int>(std::ceil(target.h * share))};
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
    fillScenery(scenery, cv::Mat(size.height, size.width, CV_8UC4, pixels, pitch));
    SDL_UnlockTexture(texture_.get());
    SDL_RenderCopy(renderer_, texture_.get(), nullptr, &target);
}

} // namespace curio::display
