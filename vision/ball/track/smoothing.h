#pragma once

#include "vision/ball/circle.h"
#include "vision/observations.h"

namespace curio::vision {

/// Where the ball should be by now.
struct Prediction {
    Circle circle;
    double uncertainty = 0; ///< pixels by which the centre may well be off
    double travel = 0;      ///< pixels it moves in a frame
    double recency = 1;     ///< falls from 1 towards 0 while the ball is unseen

    /// From 0 to 1: how well a circle's position and size match this.
    double match(const Circle& found) const;
};

/// The path of a ball in view. It is smoothed hard while the ball is still, and not at all when it is fast.
class Motion {
public:
    Motion(const Circle& observed, Instant at);

    /// `radiusWeight` runs from 0 to 1: the radius of a blurred or half-hidden ball is unreliable.
    void update(const Circle& observed, double radiusWeight, Instant at);

    Prediction predict(Instant at) const;

    const Ball& ball() const { return ball_; }
    Instant seenAt() const { return seenAt_; }

    /// How long it has stayed within a radius of one place.
    Seconds restTime() const { return seenAt_ - restingSince_; }

    /// Whether it has ever left the place where it was first seen.
    bool hasMoved() const { return hasMoved_; }

private:
    Ball ball_;
    Instant seenAt_;
    bool hasVelocity_ = false;
    CameraPoint restingAt_;
    Instant restingSince_;
    bool hasMoved_ = false;
};

} // namespace curio::vision
