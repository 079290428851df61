#include "vision/ball/ownership.h"

#include "vision/ball/colour/yuv_colour.h"

namespace curio::vision {

namespace {

/// Radians by which the hue counts as nearer for a player who already holds the ball.
constexpr double hysteresis = 0.25;

double hueDistance(Colour a, Colour b)
{
    return std::abs(hueDifference(toYuv(a, YuvMatrix::Bt601), toYuv(b, YuvMatrix::Bt601)));
}

double mismatchOf(Colour expected, const BallClaim& claim)
{
    return hueDistance(expected, claim.seen) - (claim.wasHeld ? hysteresis : 0);
}

} // namespace

bool keepsBall(const Claimant& player, const Claimant& rival, bool winsTies)
{
    if (!player.claim)
        return false;
    const double own = mismatchOf(player.colour, *player.claim);
    if (!rival.claim)
        return own <= hueDistance(rival.colour, player.claim->seen);
    if (!isSameBall(player.claim->circle, rival.claim->circle))
        return true;
    const double other = mismatchOf(rival.colour, *rival.claim);
    return winsTies ? own <= other : own < other;
}

} // namespace curio::vision
