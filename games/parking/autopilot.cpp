#include "games/parking/autopilot.h"

namespace curio::games::parking {

namespace {

/// Wider than full lock, which leaves room to make up for a late start.
constexpr double plannedRadius = 3.5;
constexpr double lookAhead = 2.6;

/// The delay that the hand and the camera add to every input.
constexpr Seconds inputLatency = 250ms;

} // namespace

CarControls autopilot(const Attempt& attempt)
{
    const Pose& bay = attempt.lot().bay.middle;
    const double speed = attempt.gearbox().speed();
    const Pose axle = attempt.axle().advanced(speed * inputLatency.count(), attempt.curvature());
    const double aside = bay.rightOffset(axle.at);
    const double aligned = dot(axle.heading, bay.heading);

    // The circle that would leave the car on the bay's centre line, pointing along it.
    const double radius = std::abs(aside) / (1 - aligned + 1e-9);
    double curvature = 0;
    if (aligned > 0.9)
        curvature = axle.curvatureTo(bay.toWorld(bay.forwardOffset(axle.at) + lookAhead));
    else if (radius <= plannedRadius || aligned > 0.05)
        curvature = std::copysign(1 / radius, axle.rightOffset(bay.at));

    const double remaining = -bay.forwardOffset(axle.toWorld(axleToMiddle));
    const double pedal = remaining < 0.15 ? 0 : aligned < 0.05 && radius > 1.6 * plannedRadius ? 0.5 : 0.17;
    return {std::atan(curvature * wheelbase) / fullLock, pedal};
}

} // namespace curio::games::parking
