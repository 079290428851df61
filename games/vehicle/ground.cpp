#include "games/vehicle/ground.h"

namespace curio::games::driving {

Metres turned(Metres step, double radians)
{
    // The tangent of half an angle gives its sine and cosine. Two half turns keep that within tangent()'s
    // range.
    const double t = tangent(std::remainder(radians, 2 * std::numbers::pi) / 4);
    for (int half = 0; half < 2; ++half)
        step = (step * (1 - t * t) + rightOf(step) * (2 * t)) / (1 + t * t);
    return step;
}

Pose Pose::rolled(double distance, double curvature) const
{
    const double angle = distance * curvature;
    const double chord = distance * (1 - angle * angle / 24 * (1 - angle * angle / 80));
    return {at + turned(heading, angle / 2) * chord, unit(turned(heading, angle))};
}

} // namespace curio::games::driving
