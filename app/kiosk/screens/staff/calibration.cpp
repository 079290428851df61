#include "app/kiosk/screens/staff/calibration.h"

#include "ui/easing.h"

namespace curio::kiosk {

namespace {

constexpr Seconds ringHoldTime = 2s;
constexpr Seconds sideHoldTime = 1200ms;

/// A warning does not forbid, since it may be the only ball there is. It leaves time to read and to swap.
constexpr Seconds warnedHoldTime = 7s;
constexpr Seconds warningLag = 500ms;

/// An empty ring is no cause for a warning until there has been time to hold the ball up.
constexpr Seconds emptyRingLag = 5s;
constexpr Seconds ringDropoutTime = 400ms;

// Shares of the picture.
constexpr MirrorPoint pictureMiddle{0.5, 0.5};
constexpr double minStretch = 0.1; ///< from the middle; any less would make steering twitchy
constexpr double holdWavering = 0.03;
constexpr double reachSlack = 0.02; ///< so that the paddle meets the wall before the arm is at full stretch

/// Whether two colours are of different things, rather than one thing in changing light.
bool differInHue(Colour a, Colour b)
{
    const auto tint = [](Colour colour) {
        const double sum = colour.red + colour.green + colour.blue + 1;
        return std::pair(colour.red / sum, colour.blue / sum);
    };
    return std::hypot(tint(a).first - tint(b).first, tint(a).second - tint(b).second) > 0.08;
}

} // namespace

bool Calibration::advance(const BallInput& balls, Instant now)
{
    if (step_ == Step::Done)
        return false;
    if (!(isRingStep() ? holdsColour(balls.ring(now), now) : holdsSide(balls.ball(0, now))))
        heldSince_ = now;
    if (held(now) < 1)
        return false;
    setSide();
    startNextStep(now);
    return true;
}

void Calibration::startNextStep(Instant now)
{
    if (step_ == Step::Ring)
        firstColour_ = colour_;
    step_ =
        step_ == Step::Down && !hasSecondBall_ ? Step::Done : static_cast<Step>(static_cast<int>(step_) + 1);
    stepSince_ = heldSince_ = now;
    if (step_ == Step::SecondRing) {
        colour_.reset();
        trouble_.reset();
        warning_.reset();
    }
}

double Calibration::held(Instant now) const
{
    if (step_ == Step::Done)
        return 0;
    return ui::progress(now - heldSince_, !isRingStep() ? sideHoldTime
                                          : warning_    ? warnedHoldTime
                                                        : ringHoldTime);
}

MirrorPoint Calibration::way() const
{
    constexpr std::array<MirrorPoint, 7> ways{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0}, {0, 0}}};
    return ways[static_cast<std::size_t>(step_)];
}

bool Calibration::holdsColour(std::optional<vision::RingInspection> ring, Instant now)
{
    // The first ball is likely still to be in the hand, and cannot be the second too.
    if (ring && ring->ball && firstColour_ && !differInHue(*firstColour_, *ring->ball))
        ring.reset();
    if (ring)
        updateWarning(*ring, now);
    if (!ring || !ring->ball) {
        if (now - colourSeenAt_ > ringDropoutTime)
            colour_.reset();
        return colour_.has_value();
    }
    const bool same = colour_ && !differInHue(*colour_, *ring->ball);
    colour_ = ring->ball;
    colourSeenAt_ = now;
    return same;
}

void Calibration::updateWarning(const vision::RingInspection& ring, Instant now)
{
    if (colour_ && !ring.ball)
        return; // a dropout says nothing about the ball
    if (ring.trouble != trouble_) {
        trouble_ = ring.trouble;
        troubleSince_ = now;
    }
    const bool isPlain = ring.ball || !trouble_ || trouble_ == vision::RingInspection::Trouble::DarkRoom;
    if (warning_ != trouble_ && now - troubleSince_ >= (isPlain ? warningLag : emptyRingLag)) {
        warning_ = trouble_;
        betterColour_ = ring.betterColour;
        heldSince_ = now;
    }
}

bool Calibration::holdsSide(const std::optional<HeldBall>& ball)
{
    if (!ball || dot(ball->at - pictureMiddle, way()) < minStretch)
        return false;
    if (distance(ball->at, heldAt_) <= holdWavering)
        return true;
    heldAt_ = ball->at;
    return false;
}

void Calibration::setSide()
{
    const MirrorPoint side = heldAt_ - way() * reachSlack;
    MirrorPoint& corner = way().x + way().y < 0 ? reach_.topLeft : reach_.bottomRight;
    if (way().x != 0)
        corner.x = std::clamp(side.x, 0.0, 1.0);
    if (way().y != 0)
        corner.y = std::clamp(side.y, 0.0, 1.0);
}

} // namespace curio::kiosk
