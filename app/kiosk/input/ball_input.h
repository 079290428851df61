#pragma once

#include "app/kiosk/input/coordinates.h"
#include "app/kiosk/input/motion_prediction.h"
#include "vision/observations.h"

namespace curio::kiosk {

struct HeldBall {
    MirrorPoint at;
    double radius = 0; ///< as a share of the picture's height
};

/// Where the players hold their balls, from one observation to the next.
class BallInput {
public:
    void update(const vision::BallObservation& observation);

    /// Where the camera last saw it. A ball that drops out for a few frames stays where it was.
    std::optional<HeldBall> ball(std::size_t player, Instant now) const;

    /// Where each ball is by now, which is ahead of where the camera saw it.
    games::Controls controls(const Reach& reach, Instant now) const;

    /// What a calibration last saw in its ring, unless the camera has since stopped.
    std::optional<vision::RingInspection> ring(Instant now) const;

    bool anyBall(Instant now) const;

    /// When any ball last moved by more than a still hand wavers.
    Instant lastMoved() const { return lastMoved_; }

private:
    struct PlayerBall {
        HeldBall ball;
        MotionPrediction prediction;
        Instant arrivedAt;
        MirrorPoint restingAt;
    };

    std::array<std::optional<PlayerBall>, games::maxPlayers> players_;
    Instant lastMoved_;
    std::optional<vision::RingInspection> ring_;
    Instant ringSeenAt_;
};

} // namespace curio::kiosk
