#pragma once

#include "vision/ball/blobs.h"
#include "vision/sightings.h"

namespace curio::vision {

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
