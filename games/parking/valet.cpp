#include "games/parking/valet.h"

namespace curio::games::parking {

namespace {

/// Wider than full lock, which leaves room to make up for a late start.
constexpr double plannedRadius = 3.5;
constexpr double lookAhead = 2.6;

/// The hand and the camera make everything happen about this much later.
constexpr Seconds valetDelay = 250ms;

} // namespace

driving::Pedals advisePedals(const Attempt& attempt)
{
    const Pose& bay = attempt.lot().bay.middle;
    const double speed = attempt.gearbox().speed();
    const Pose axle = attempt.axle().rolled(speed * valetDelay.count(), attempt.curvature());
    const double aside = bay.asideOf(axle.at);
    const double aligned = dot(axle.heading, bay.heading);

    // The circle that would leave the car on the bay's centre line, pointing along it.
    const double radius = std::abs(aside) / (1 - aligned + 1e-9);
    double curvature = 0;
    if (aligned > 0.9)
        curvature = axle.curvatureTo(bay.place(bay.aheadOf(axle.at) + lookAhead));
    else if (radius <= plannedRadius || aligned > 0.05)
        curvature = std::copysign(1 / radius, axle.asideOf(bay.at));

    const double toGo = -bay.aheadOf(axle.place(axleToMiddle));
    const double pedal = toGo < 0.15 ? 0 : aligned < 0.05 && radius > 1.6 * plannedRadius ? 0.5 : 0.17;
    return {std::atan(curvature * wheelbase) / fullLock, pedal};
}

} // namespace curio::games::parking
