#pragma once

#include "common/geometry.h"
#include "common/time.h"

namespace curio::kiosk {

/// Predicts where the ball goes after the camera's last picture of it. Deceleration is extrapolated, with its
/// rate of change; acceleration is not, since to overshoot feels worse than to trail.
class MotionPrediction {
public:
    /// `velocity` is the mean since the frame before, in pictures a second.
    void update(MirrorPoint velocity, Instant capturedAt);

    /// The step from where the ball was at the last capture.
    MirrorPoint travelUntil(Instant now) const;

private:
    MirrorPoint velocity_;
    MirrorPoint acceleration_;
    MirrorPoint jerk_;
    Instant capturedAt_;
    Seconds frameTime_{0};
};

} // namespace curio::kiosk
