// Positions and rotations on the ground. Only the four operations and square roots are used, which every
// machine rounds alike, so the same inputs give the same game everywhere.
#pragma once

#include "common/geometry.h"

#include <numbers>

namespace curio::games::vehicle {

/// In metres, seen from above: x runs to the right and y down, as on screen.
using Vec2 = Vector<struct GroundSpace>;

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Accurate to eight decimal places, for angles of up to 45 degrees either way.
constexpr double tangent(double radians)
{
    const double square = radians * radians;
    return radians * (945 - 105 * square + square * square) / (945 - 420 * square + 15 * square * square);
}

constexpr Vec2 rightOf(Vec2 heading)
{
    return {-heading.y, heading.x};
}

/// Clockwise.
Vec2 rotated(Vec2 vector, double radians);

inline Vec2 normalised(Vec2 vector)
{
    return vector / length(vector);
}

/// A position and a heading.
struct Pose {
    Vec2 at;
    Vec2 heading{0, -1}; ///< unit length

    bool operator==(const Pose&) const = default;

    Vec2 toWorld(double ahead, double right = 0) const
    {
        return at + heading * ahead + rightOf(heading) * right;
    }
    double forwardOffset(Vec2 point) const { return dot(point - at, heading); }
    double rightOffset(Vec2 point) const { return dot(point - at, rightOf(heading)); }

    /// After moving along an arc, backwards if negative. Curvature is 1 / radius; right is positive.
    Pose advanced(double distance, double curvature) const;

    /// The curvature of the arc from here to a point, as in pure pursuit steering.
    double curvatureTo(Vec2 point) const { return 2 * rightOffset(point) / dot(point - at, point - at); }
};

} // namespace curio::games::vehicle
