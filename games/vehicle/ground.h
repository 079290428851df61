// Places and turns on the ground. Only the four operations and square roots are used, which every machine
// rounds alike, so the same inputs give the same game everywhere.
#pragma once

#include "common/geometry.h"

#include <numbers>

namespace curio::games::driving {

/// Seen from above: x runs to the right and y down, as on screen.
using Metres = Vector<struct GroundSpace>;

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Good to eight places, for angles of up to 45 degrees either way.
constexpr double tangent(double radians)
{
    const double square = radians * radians;
    return radians * (945 - 105 * square + square * square) / (945 - 420 * square + 15 * square * square);
}

constexpr Metres rightOf(Metres heading)
{
    return {-heading.y, heading.x};
}

/// Clockwise.
Metres turned(Metres step, double radians);

inline Metres unit(Metres step)
{
    return step / length(step);
}

/// Where something is, and which way it points.
struct Pose {
    Metres at;
    Metres heading{0, -1}; ///< unit length

    bool operator==(const Pose&) const = default;

    Metres place(double ahead, double right = 0) const
    {
        return at + heading * ahead + rightOf(heading) * right;
    }
    double aheadOf(Metres point) const { return dot(point - at, heading); }
    double asideOf(Metres point) const { return dot(point - at, rightOf(heading)); }

    /// After rolling this far (backwards if negative) round a circle. Curvature is 1 / radius; right is
    /// positive.
    Pose rolled(double distance, double curvature) const;

    /// The curvature that would bring it to a point.
    double curvatureTo(Metres point) const { return 2 * asideOf(point) / dot(point - at, point - at); }
};

} // namespace curio::games::driving
