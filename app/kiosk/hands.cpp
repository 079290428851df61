#include "app/kiosk/hands.h"

namespace curio::kiosk {

namespace {

constexpr Seconds dropoutTime = 400ms;
constexpr double wavering = 0.03; // of the picture

} // namespace

void Hands::see(const vision::BallSighting& sighting)
{
    if (sighting.ring) {
        ring_ = sighting.ring;
        ringSeenAt_ = sighting.arrivedAt;
    }
    for (std::size_t player = 0; player < std::min(sighting.balls.size(), hands_.size()); ++player) {
        const auto& seen = sighting.balls[player];
        if (!seen)
            continue;
        const std::optional<Hand>& before = hands_[player];
        Hand hand{
            .ball = {mirrored(seen->centre, sighting.frameSize), seen->radius / sighting.frameSize.height},
            .swing = before ? before->swing : Swing(),
            .arrivedAt = sighting.arrivedAt};
        hand.swing.note(mirroredStep(seen->velocity, sighting.frameSize), sighting.capturedAt);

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
        controls[player] = reach.steerAt(hand.ball.at + hand.swing.travelUntil(now));
    }
    return controls;
}

std::optional<vision::RingView> Hands::ring(Instant now) const
{
    return now - ringSeenAt_ <= dropoutTime ? ring_ : std::nullopt;
}

bool Hands::anyBall(Instant now) const
{
    return ball(0, now) || ball(1, now);
}

} // namespace curio::kiosk
