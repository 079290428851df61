#pragma once

#include "common/geometry.h"
#include "common/time.h"

namespace curio::kiosk {

/// Foresees where a hand goes after the camera's last picture of it. Braking is believed, and expected to
/// grow as it has been growing; speeding up is not, since to overshoot feels worse than to trail.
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
