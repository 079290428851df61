#include "app/kiosk/hands.h"

namespace curio::kiosk {

namespace {

constexpr Seconds dropoutTime = 400ms;
constexpr Seconds furthestAhead = 80ms;
constexpr double wavering = 0.03; // of the picture

/// How far a hand goes in `ahead` seconds along one axis. Braking is believed, down to a stop; speeding up is
/// not, since to overshoot feels worse than to trail.
double travel(double velocity, double acceleration, double ahead)
{
    if (velocity * acceleration >= 0)
        return velocity * ahead;
    const double moving = std::min(ahead, -velocity / acceleration);
    return velocity * moving + acceleration * moving * moving / 2;
}

} // namespace

void Hands::see(const vision::BallSighting& sighting)
{
    for (std::size_t player = 0; player < std::min(sighting.balls.size(), hands_.size()); ++player) {
        const auto& seen = sighting.balls[player];
        if (!seen)
            continue;
        const std::optional<Hand>& before = hands_[player];
        Hand hand{
            .ball = {mirrored(seen->centre, sighting.frameSize), seen->radius / sighting.frameSize.height},
            .velocity = mirroredStep(seen->velocity, sighting.frameSize),
            .capturedAt = sighting.capturedAt,
            .arrivedAt = sighting.arrivedAt};
        if (before && hand.capturedAt > before->capturedAt)
            hand.acceleration =
                (hand.velocity - before->velocity) / (hand.capturedAt - before->capturedAt).count();

        const bool moved = !before || distance(hand.ball.at, before->restingAt) > wavering;
        hand.restingAt = moved ? hand.ball.at : before->restingAt;
        if (moved)
            lastMoved_ = sighting.arrivedAt;
        hands_[player] = hand;
    }
}

std::optional<HeldBall> Hands::ball(std::size_t player, Instant now) const
{
    const auto& hand = hands_[player];
    return hand && now - hand->arrivedAt <= dropoutTime ? std::optional(hand->ball) : std::nullopt;
}

games::Controls Hands::controls(const Reach& reach, Instant now) const
{
    games::Controls controls;
    for (std::size_t player = 0; player < hands_.size(); ++player) {
        if (!ball(player, now))
            continue;
        const Hand& hand = *hands_[player];
        const double ahead = std::clamp<Seconds>(now - hand.capturedAt, 0s, furthestAhead).count();
        controls[player] =
            reach.steerAt(hand.ball.at + MirrorPoint{travel(hand.velocity.x, hand.acceleration.x, ahead),
                                                     travel(hand.velocity.y, hand.acceleration.y, ahead)});
    }
    return controls;
}

bool Hands::anyBall(Instant now) const
{
    return ball(0, now) || ball(1, now);
}

} // namespace curio::kiosk
