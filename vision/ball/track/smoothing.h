#pragma once

#include "vision/ball/circle.h"
#include "vision/observations.h"

namespace curio::vision {

/// Where the ball should be by now.
struct Expectation {
    Circle circle;
    double reach = 0;     ///< pixels it may well be from there
    double smear = 0;     ///< pixels it moves in a frame
    double freshness = 1; ///< falls from 1 towards 0 while the ball is unseen

    /// From 0 to 1: how well a circle's place and size agree with this.
    double agreement(const Circle& found) const;
};

/// The path of a ball in view. It is smoothed hard while the ball is still, and not at all when it is fast.
class Motion {
public:
    Motion(const Circle& seen, Instant at);

    /// `trustInSize` runs from 0 to 1: a blurred or half-hidden ball says little about its radius.
    void update(const Circle& seen, double trustInSize, Instant at);

    Expectation expectation(Instant at) const;

    const Ball& ball() const { return ball_; }
    Instant seenAt() const { return seenAt_; }

    /// How long it has stayed within a radius of one place.
    Seconds restTime() const { return seenAt_ - restingSince_; }

    /// Whether it has ever left the place where it was first seen.
    bool hasMoved() const { return hasMoved_; }

private:
    Ball ball_;
    Instant seenAt_;
    bool knowsVelocity_ = false;
    CameraPoint restingAt_;
    Instant restingSince_;
    bool hasMoved_ = false;
};

} // namespace curio::vision
