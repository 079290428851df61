#pragma once

#include "common/geometry.h"

#include <algorithm>

namespace curio::vision {

struct Circle {
    CameraPoint centre;
    double radius = 0; ///< pixels
};

/// In pixels. A smaller circle holds too few chroma samples to show a shape.
constexpr double minRadius = 8;

/// Whether two circles are too close to be two balls that can both be seen.
inline bool isSameBall(const Circle& a, const Circle& b)
{
    constexpr double maxOffset = 0.7; // radii
    return distance(a.centre, b.centre) < maxOffset * std::max(a.radius, b.radius);
}

} // namespace curio::vision
