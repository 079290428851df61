#include "games/drive/autopilot.h"

namespace curio::games::drive {

namespace {

/// Long enough that the steering does not oscillate when the hand and the camera lag.
constexpr Seconds lookAheadTime = 650ms;
constexpr double minLookAhead = 7; // metres

constexpr double plannedGrip = 0.85 * roadGrip;
constexpr double plannedBraking = 6; // metres a second squared
constexpr std::size_t segmentsAhead = 14;

double safeSpeed(const Track& track, std::size_t here)
{
    double safe = topSpeed + 2;
    for (std::size_t ahead = 0; ahead < segmentsAhead; ++ahead) {
        const double curvature =
            std::abs(track.roadAt(here + ahead).curvatureTo(track.roadAt(here + ahead + 5).at)) + 1e-6;
        const double brakingDistance = track.spacing() * static_cast<double>(ahead);
        safe = std::min(safe, std::sqrt(plannedGrip / curvature + 2 * plannedBraking * brakingDistance));
    }
    return safe;
}

} // namespace

CarControls autopilot(const Car& car, const Track& track)
{
    const std::size_t here = track.nearestRoad(car.pose().at);
    const double lookAhead = minLookAhead + std::abs(car.speed()) * lookAheadTime.count();
    const Vec2 aim = track.roadAt(here + static_cast<std::size_t>(lookAhead / track.spacing())).at;
    const double speedMargin = safeSpeed(track, here) - car.speed();
    const double pedal = speedMargin > 0 ? 1 : speedMargin > -1.5 ? 0 : -0.5;
    return {std::clamp(car.pose().curvatureTo(aim) / fullLockAt(car.speed()), -1.0, 1.0), pedal};
}

} // namespace curio::games::drive
