#include "app/kiosk/input/motion_prediction.h"

#include <algorithm>

namespace curio::kiosk {

namespace {

constexpr Seconds furthestAhead = 100ms;

/// Across a longer gap, a change of speed says nothing about the present.
constexpr Seconds longestFrameTime = 150ms;

/// How long braking is expected to go on growing. A hand's stop shows first as the end of its speeding up.
constexpr Seconds jerkHorizon = 55ms;

/// Pictures a second, each second. Foreseen braking of less than this is the tracker's noise.
constexpr double minPredictedBraking = 5;

/// Pictures a second. A slower hand does not feel the delay, and would see its own tremor magnified.
constexpr double minPredictedSpeed = 0.15;

/// The share of its speed that a hand is assumed to lose each second, however it has been moving.
constexpr double assumedDrag = 4;

} // namespace

void MotionPrediction::update(MirrorPoint velocity, Instant capturedAt)
{
    const Seconds passed = capturedAt - capturedAt_;
    const bool follows = passed > 1ms && passed <= longestFrameTime;
    const MirrorPoint acceleration = follows ? (velocity - velocity_) / passed.count() : MirrorPoint{};
    jerk_ = follows ? (acceleration - acceleration_) / passed.count() : MirrorPoint{};
    acceleration_ = acceleration;
    velocity_ = velocity;
    capturedAt_ = capturedAt;
    frameTime_ = follows ? passed : 0s;
}

MirrorPoint MotionPrediction::travelUntil(Instant now) const
{
    const double ahead = std::clamp<Seconds>(now - capturedAt_, 0s, furthestAhead).count();
    const auto along = [&](double velocity, double acceleration, double jerk) {
        const double way = std::copysign(1.0, velocity);
        const double predicted = std::max(-way * jerk * jerkHorizon.count() - minPredictedBraking, 0.0);
        const double braking = std::max(predicted - way * acceleration, 0.0);
        // A mean over the last frame is the speed of half a frame ago.
        const double speed = std::min(std::abs(velocity), 2 * (std::abs(velocity) - minPredictedSpeed)) -
                             braking * frameTime_.count() / 2;
        if (speed <= 0)
            return 0.0;
        const double slowing = braking + assumedDrag * speed;
        const double moving = std::min(ahead, speed / slowing);
        return way * (speed - slowing * moving / 2) * moving;
    };
    return {along(velocity_.x, acceleration_.x, jerk_.x), along(velocity_.y, acceleration_.y, jerk_.y)};
}

} // namespace curio::kiosk
