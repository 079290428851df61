#include "vision/ball/track/smoothing.h"

#include "vision/ball/soft_threshold.h"

namespace curio::vision {

namespace {

constexpr Seconds nominalFrameTime = 1s / 30.0;

/// Pixels by which observations of a still ball differ.
double noiseOf(double radius)
{
    return 0.5 + 0.02 * radius;
}

} // namespace

double Prediction::match(const Circle& found) const
{
    // A heavy tail: hands and bounces turn a ball far more sharply than its usual error suggests.
    const double error = distance(found.centre, circle.centre) / uncertainty;
    const double sizeSpread = 0.3 + 0.15 * std::min(travel / circle.radius, 2.0);
    return gaussian(std::log(found.radius / circle.radius), sizeSpread) / (1 + error * error);
}

Motion::Motion(const Circle& observed, Instant at)
    : ball_{observed.centre, observed.radius, {}}, seenAt_(at), restingAt_(observed.centre), restingSince_(at)
{}

void Motion::update(const Circle& observed, double radiusWeight, Instant at)
{
    const double elapsed = (at - seenAt_).count();
    const double noise = noiseOf(ball_.radius);
    const CameraPoint offset = observed.centre - ball_.centre;
    const double moving = ramp(length(offset), noise, 3 * noise);
    const CameraPoint step = offset * std::max(moving, 0.05);
    ball_.centre += step;
    ball_.radius = std::lerp(ball_.radius, observed.radius, 0.05 + 0.45 * radiusWeight);

    if (moving == 0) {
        ball_.velocity = {};
    } else if (elapsed > 1e-3) {
        // A change that noise could explain is averaged; a start, stop or turn is taken at once.
        const double innovation = distance(step, ball_.velocity * elapsed);
        ball_.velocity = mix(ball_.velocity, step / elapsed, 0.5 + 0.5 * ramp(innovation, noise, 3 * noise));
    }
    hasVelocity_ = hasVelocity_ || elapsed > 1e-3;
    seenAt_ = at;

    if (distance(ball_.centre, restingAt_) > ball_.radius) {
        restingAt_ = ball_.centre;
        restingSince_ = at;
        hasMoved_ = true;
    }
}

Prediction Motion::predict(Instant at) const
{
    constexpr Seconds maxExtrapolation = 150ms;
    const Seconds elapsed = at - seenAt_;
    const CameraPoint shift = ball_.velocity * std::min(elapsed, maxExtrapolation).count();
    const double frames = std::max(elapsed / nominalFrameTime, 1.0);
    const double manoeuvre = ball_.radius * (frames + (hasVelocity_ ? 1 : 3));
    const double travel = hasVelocity_ ? length(ball_.velocity) * nominalFrameTime.count() : ball_.radius / 2;
    return {{ball_.centre + shift, ball_.radius},
            manoeuvre + 0.7 * length(shift),
            travel,
            ramp(elapsed.count(), 0.6, 0.07)};
}

} // namespace curio::vision
