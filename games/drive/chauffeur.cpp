#include "games/drive/chauffeur.h"

namespace curio::games::drive {

namespace {

/// Far enough to stay calm when the hand and the camera lag.
constexpr Seconds lookingAhead = 650ms;
constexpr double nearestLook = 7;

constexpr double trustedGrip = 0.85 * roadGrip;
constexpr double trustedBrakes = 6;
constexpr std::size_t piecesJudged = 14;

double safeSpeed(const Track& track, std::size_t here)
{
    double safe = topSpeed + 2;
    for (std::size_t ahead = 0; ahead < piecesJudged; ++ahead) {
        const double bend =
            std::abs(track.roadAt(here + ahead).curvatureTo(track.roadAt(here + ahead + 5).at)) + 1e-6;
        const double room = track.spacing() * static_cast<double>(ahead);
        safe = std::min(safe, std::sqrt(trustedGrip / bend + 2 * trustedBrakes * room));
    }
    return safe;
}

} // namespace

driving::Pedals advisePedals(const Car& car, const Track& track)
{
    const std::size_t here = track.nearestRoad(car.pose().at);
    const double look = nearestLook + std::abs(car.speed()) * lookingAhead.count();
    const Metres aim = track.roadAt(here + static_cast<std::size_t>(look / track.spacing())).at;
    const double spare = safeSpeed(track, here) - car.speed();
    return {std::clamp(car.pose().curvatureTo(aim) / fullLockAt(car.speed()), -1.0, 1.0), spare > 0 ? 1
                                                                                          : spare > -1.5
                                                                                              ? 0
                                                                                              : -0.5};
}

} // namespace curio::games::drive
