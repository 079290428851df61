#include "app/kiosk/input/start_ring.h"

#include "ui/easing.h"

namespace curio::kiosk {

namespace {

/// A ball may be lost in a blur on its way in. After longer than this, it did not come from outside.
constexpr Seconds longestApproach = 3s;

/// Leaving takes a wider ring than entering, so that a shaky hand at the edge does not start over.
constexpr double leavingFactor = 1.15;

} // namespace

void StartRing::step(const std::optional<HeldBall>& ball, double cameraAspect, Instant now)
{
    if (!ball) {
        enteredAt_.reset();
        return;
    }
    const MirrorPoint offset = ball->at - centre;
    const double away = std::hypot(offset.x * cameraAspect, offset.y);
    if (away > radius * leavingFactor) {
        lastOutside_ = now;
        enteredAt_.reset();
    } else if (away <= radius && !enteredAt_ && lastOutside_ && now - *lastOutside_ <= longestApproach) {
        enteredAt_ = now;
    } else if (away > radius && lastOutside_ && now - *lastOutside_ <= longestApproach) {
        lastOutside_ = now; // still on its way in, however slowly
    }
}

double StartRing::filled(Instant now) const
{
    return enteredAt_ ? ui::progress(now - *enteredAt_, holdTime) : 0;
}

} // namespace curio::kiosk
