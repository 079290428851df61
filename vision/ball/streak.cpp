#include "vision/ball/streak.h"

#include "vision/ball/curves.h"

#include <array>
#include <optional>

namespace curio::vision {

namespace {

constexpr int stopsEachWay = 24;

/// How much of the shade's colour lies across the path at a point, where 1 is as much as the shade has.
double colourAcross(const Picture& picture, Shade shade, CameraPoint point, CameraPoint across)
{
    constexpr std::array offsets{-0.5, -0.25, 0.0, 0.25, 0.5};
    double held = 0;
    for (const double offset : offsets) {
        const Shade seen = shadeAt(picture, point + across * offset);
        const double along = seen.u * shade.u + seen.v * shade.v;
        const double aside = seen.v * shade.u - seen.u * shade.v;
        held += ramp(along - std::abs(aside), 0, shade.u * shade.u + shade.v * shade.v + 1);
    }
    return held / offsets.size();
}

} // namespace

CameraPoint middleOfStreak(const Picture& picture, const Shape& shape, CameraPoint travel)
{
    const CameraPoint centre = shape.circle.centre;
    const double radius = shape.circle.radius;
    const double trust = ramp(length(travel) / radius, 0.8, 1.5) * ramp(shape.roundness, 0.95, 0.75);
    if (trust == 0)
        return centre;
    const CameraPoint ahead = travel / length(travel);
    const CameraPoint across = CameraPoint{-ahead.y, ahead.x} * radius;
    const double spacing = (1.5 * radius + 0.8 * length(travel)) / stopsEachWay;
    const auto pointAt = [&](int stop) { return centre + ahead * (stop * spacing); };
    const auto colourAt = [&](int stop) { return colourAcross(picture, shape.shade, pointAt(stop), across); };

    const double level = 0.5 * std::max({colourAt(-2), colourAt(0), colourAt(2)});
    const auto endTowards = [&](int way) -> std::optional<double> {
        for (int stop = 2 * way; std::abs(stop) < stopsEachWay && inPicture(picture, pointAt(stop));
             stop += way)
            if (colourAt(stop) < level && colourAt(stop + way) < level)
                return stop * spacing;
        return std::nullopt;
    };
    const auto back = endTowards(-1);
    const auto front = endTowards(1);
    const bool isStreak =
        back && front && *front - *back > 1.6 * radius && *front - *back < 2 * radius + length(travel);
    return isStreak ? centre + ahead * (trust * (*back + *front) / 2) : centre;
}

} // namespace curio::vision
