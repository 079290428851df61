#include "vision/ball/detect/surface.h"

#include "vision/ball/detect/rays.h"
#include "vision/ball/soft_threshold.h"

#include <opencv2/core/types.hpp>

#include <array>

namespace curio::vision {

namespace {

// The inside is sampled on a square grid, which stops short of the rim.
constexpr int gridRadius = 6;        ///< samples
constexpr double gridSpacing = 0.14; ///< radii
constexpr int maxValleyRadius = 3;   ///< samples

/// With a margin, so that no valley's sides fall outside it.
constexpr int gridMiddle = gridRadius + maxValleyRadius;
constexpr int gridSide = 2 * gridMiddle + 1;

template <typename Value>
using SampleGrid = std::array<std::array<Value, gridSide>, gridSide>;
using ColourGrid = SampleGrid<YuvColour>;

/// U and V relative to the brightness, so that shading changes them little.
cv::Point2f tintOf(YuvColour colour)
{
    constexpr float darkLuma = 30; // keeps noise in shadows from counting as tint
    return cv::Point2f(colour.u, colour.v) / (std::max(colour.y, 0.F) + darkLuma);
}

bool hasTint(YuvColour colour, cv::Point2f tint)
{
    constexpr float minStrength = 0.55F;
    constexpr float maxHueTangent = 0.3F;
    const cv::Point2f own = tintOf(colour);
    const float along = own.dot(tint);
    return along > minStrength * tint.dot(tint) && std::abs(own.cross(tint)) < maxHueTangent * along;
}

bool isWithin(int radius, int x, int y)
{
    return x * x + y * y <= radius * radius + 1;
}

/// Calls `visit` with the column and row of each sample.
void forEachSample(auto visit)
{
    for (int y = -gridRadius; y <= gridRadius; ++y)
        for (int x = -gridRadius; x <= gridRadius; ++x)
            if (isWithin(gridRadius, x, y))
                visit(gridMiddle + x, gridMiddle + y);
}

bool isSkin(YuvColour colour, cv::Point2f ballTint)
{
    constexpr float minSaturation = 0.12F; // above a beige wall's
    return colour.saturation() > minSaturation && !hasTint(colour, ballTint) && skinScore(colour) > 0.5;
}

ColourGrid sampleInside(const Picture& picture, const Circle& circle)
{
    ColourGrid colours{};
    forEachSample([&](int x, int y) {
        const CameraPoint offset{(x - gridMiddle) / picture.pixelAspect, 1.0 * (y - gridMiddle)};
        colours[y][x] = yuvAt(picture, circle.centre + offset * (gridSpacing * circle.radius));
    });
    return colours;
}

/// Leaves out the outermost samples, which blur mixes with the background.
double patchinessOf(const ColourGrid& colours, cv::Point2f tint, bool mayBeHeld)
{
    const auto differ = [tint, mayBeHeld](YuvColour a, YuvColour b) {
        return hasTint(a, tint) != hasTint(b, tint) && !(mayBeHeld && (isSkin(a, tint) || isSkin(b, tint)));
    };
    const auto isInner = [](int x, int y) {
        return isWithin(gridRadius - 1, x - gridMiddle, y - gridMiddle);
    };
    int pairs = 0;
    int changes = 0;
    forEachSample([&](int x, int y) {
        for (const cv::Point next : {cv::Point(x + 1, y), cv::Point(x, y + 1)})
            if (isInner(x, y) && isInner(next.x, next.y)) {
                ++pairs;
                changes += differ(colours[y][x], colours[next.y][next.x]) ? 1 : 0;
            }
    });
    return static_cast<double>(changes) / pairs;
}

/// Both sides of a valley must have the object's colour, so the gap between two fingers is not one. They
/// count as no brighter than that colour, so nor is the gap between two highlights.
double valleyDepthOf(const ColourGrid& colours, YuvColour own)
{
    constexpr float lumaNoise = 3;
    constexpr float darkLuma = 15;
    constexpr float otherColour = -1000; // lower than any luma
    const cv::Point2f tint = tintOf(own);
    SampleGrid<float> sides;
    for (auto& row : sides)
        row.fill(otherColour);
    forEachSample([&](int x, int y) {
        if (hasTint(colours[y][x], tint))
            sides[y][x] = std::min(colours[y][x].y, own.y);
    });

    float depths = 0;
    int count = 1;
    forEachSample([&](int x, int y) {
        float sideLuma = otherColour;
        for (int i = 1; i <= maxValleyRadius; ++i)
            sideLuma = std::max({sideLuma, std::min(sides[y][x - i], sides[y][x + i]),
                                 std::min(sides[y - i][x], sides[y + i][x]),
                                 std::min(sides[y - i][x - i], sides[y + i][x + i]),
                                 std::min(sides[y - i][x + i], sides[y + i][x - i])});
        depths += std::max(sideLuma - colours[y][x].y - lumaNoise, 0.F);
        count += sideLuma > otherColour ? 1 : 0;
    });
    return depths / (count * (std::max(own.y, 0.F) + darkLuma));
}

PerRay<YuvColour> ringAt(const Picture& picture, const Circle& circle, double radii)
{
    const RayPoints& rays = rayDirections();
    PerRay<YuvColour> ring;
    for (int ray = 0; ray < rayCount; ++ray) {
        const CameraPoint direction{rays[ray].x / picture.pixelAspect, rays[ray].y};
        ring[ray] = yuvAt(picture, circle.centre + direction * (radii * circle.radius));
    }
    return ring;
}

double tintContrastOf(const PerRay<YuvColour>& surroundings, cv::Point2f tint)
{
    PerRay<double> differences;
    std::ranges::transform(surroundings, differences.begin(),
                           [tint](YuvColour colour) { return cv::norm(tintOf(colour) - tint); });
    std::ranges::nth_element(differences, differences.begin() + rayCount / 2);
    return differences[rayCount / 2] / (cv::norm(tint) + 1e-6);
}

double skinShareOf(const PerRay<YuvColour>& ring, cv::Point2f ballTint)
{
    const auto count =
        std::ranges::count_if(ring, [ballTint](YuvColour colour) { return isSkin(colour, ballTint); });
    return static_cast<double>(count) / rayCount;
}

} // namespace

Surface surfaceOf(const Picture& picture, const Shape& shape)
{
    // Radii.
    constexpr double insideRim = 0.85;
    constexpr double outsideRim = 1.4;
    const cv::Point2f tint = tintOf(shape.colour);
    const PerRay<YuvColour> surroundings = ringAt(picture, shape.circle, outsideRim);
    const ColourGrid inside = sampleInside(picture, shape.circle);
    // White print blurs into a warm colour as skin's colour. Fingers come from outside the circle.
    const double skinAround = skinShareOf(surroundings, tint);
    const bool mayBeHeld = skinAround > 0;
    const double skinOnRim = mayBeHeld ? skinShareOf(ringAt(picture, shape.circle, insideRim), tint) : 0;
    return {valleyDepthOf(inside, shape.colour), patchinessOf(inside, tint, mayBeHeld),
            tintContrastOf(surroundings, tint), skinOnRim * ramp(skinAround, 0.8, 0.6)};
}

} // namespace curio::vision
