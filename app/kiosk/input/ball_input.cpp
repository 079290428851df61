#include "app/kiosk/input/ball_input.h"

namespace curio::kiosk {

namespace {

constexpr Seconds dropoutTime = 400ms;
constexpr double tremor = 0.03; // of the picture

} // namespace

void BallInput::update(const vision::BallObservation& observation)
{
    if (observation.ring) {
        ring_ = observation.ring;
        ringSeenAt_ = observation.arrivedAt;
    }
    for (std::size_t player = 0; player < std::min(observation.balls.size(), players_.size()); ++player) {
        const auto& seen = observation.balls[player];
        if (!seen)
            continue;
        const std::optional<PlayerBall>& before = players_[player];
        PlayerBall latest{.ball = {mirrored(seen->centre, observation.frameSize),
                                   seen->radius / observation.frameSize.height},
                          .prediction = before ? before->prediction : MotionPrediction(),
                          .arrivedAt = observation.arrivedAt};
        latest.prediction.update(mirroredStep(seen->velocity, observation.frameSize), observation.capturedAt);

        const bool moved = !before || distance(latest.ball.at, before->restingAt) > tremor;
        latest.restingAt = moved ? latest.ball.at : before->restingAt;
        if (moved)
            lastMoved_ = observation.arrivedAt;
        players_[player] = latest;
    }
}

std::optional<HeldBall> BallInput::ball(std::size_t player, Instant now) const
{
    const auto& latest = players_[player];
    return latest && now - latest->arrivedAt <= dropoutTime ? std::optional(latest->ball) : std::nullopt;
}

games::Controls BallInput::controls(const Reach& reach, Instant now) const
{
    games::Controls controls;
    for (std::size_t player = 0; player < players_.size(); ++player) {
        if (!ball(player, now))
            continue;
        const PlayerBall& latest = *players_[player];
        controls[player] = reach.steerAt(latest.ball.at + latest.prediction.travelUntil(now));
    }
    return controls;
}

std::optional<vision::RingInspection> BallInput::ring(Instant now) const
{
    return now - ringSeenAt_ <= dropoutTime ? ring_ : std::nullopt;
}

bool BallInput::anyBall(Instant now) const
{
    return ball(0, now) || ball(1, now);
}

} // namespace curio::kiosk
