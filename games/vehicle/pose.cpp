#include "games/vehicle/pose.h"

namespace curio::games::vehicle {

Vec2 rotated(Vec2 vector, double radians)
{
    // A half-angle's tangent gives the sine and cosine. Rotating in two halves keeps it in tangent()'s range.
    const double t = tangent(std::remainder(radians, 2 * std::numbers::pi) / 4);
    for (int half = 0; half < 2; ++half)
        vector = (vector * (1 - t * t) + rightOf(vector) * (2 * t)) / (1 + t * t);
    return vector;
}

Pose Pose::advanced(double distance, double curvature) const
{
    const double angle = distance * curvature;
    const double chord = distance * (1 - angle * angle / 24 * (1 - angle * angle / 80));
    return {at + rotated(heading, angle / 2) * chord, normalised(rotated(heading, angle))};
}

} // namespace curio::games::vehicle
