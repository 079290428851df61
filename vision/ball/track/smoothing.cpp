#include "vision/ball/track/smoothing.h"

#include "vision/ball/curves.h"

namespace curio::vision {

namespace {

constexpr Seconds nominalFrameTime = 1s / 30.0;

/// Pixels by which sightings of a still ball differ.
double noiseOf(double radius)
{
    return 0.5 + 0.02 * radius;
}

} // namespace

double Expectation::agreement(const Circle& found) const
{
    // A long tail: hands and bounces turn a ball far more sharply than its usual error suggests.
    const double off = distance(found.centre, circle.centre) / reach;
    const double sizeSpread = 0.3 + 0.15 * std::min(smear / circle.radius, 2.0);
    return bell(std::log(found.radius / circle.radius), sizeSpread) / (1 + off * off);
}

Motion::Motion(const Circle& seen, Instant at)
    : ball_{seen.centre, seen.radius, {}}, seenAt_(at), restingAt_(seen.centre), restingSince_(at)
{}

void Motion::update(const Circle& seen, double trustInSize, Instant at)
{
    const double passed = (at - seenAt_).count();
    const double noise = noiseOf(ball_.radius);
    const CameraPoint offset = seen.centre - ball_.centre;
    const double moving = ramp(length(offset), noise, 3 * noise);
    const CameraPoint step = offset * std::max(moving, 0.05);
    ball_.centre += step;
    ball_.radius = std::lerp(ball_.radius, seen.radius, 0.05 + 0.45 * trustInSize);

    if (moving == 0) {
        ball_.velocity = {};
    } else if (passed > 1e-3) {
        // A change that noise could explain is averaged; a start, stop or turn is taken at once.
        const double surprise = distance(step, ball_.velocity * passed);
        ball_.velocity = mix(ball_.velocity, step / passed, 0.5 + 0.5 * ramp(surprise, noise, 3 * noise));
    }
    knowsVelocity_ = knowsVelocity_ || passed > 1e-3;
    seenAt_ = at;

    if (distance(ball_.centre, restingAt_) > ball_.radius) {
        restingAt_ = ball_.centre;
        restingSince_ = at;
        hasMoved_ = true;
    }
}

Expectation Motion::expectation(Instant at) const
{
    constexpr Seconds longestCoast = 150ms;
    const Seconds passed = at - seenAt_;
    const CameraPoint travel = ball_.velocity * std::min(passed, longestCoast).count();
    const double frames = std::max(passed / nominalFrameTime, 1.0);
    const double swerve = ball_.radius * (frames + (knowsVelocity_ ? 1 : 3));
    const double smear =
        knowsVelocity_ ? length(ball_.velocity) * nominalFrameTime.count() : ball_.radius / 2;
    return {{ball_.centre + travel, ball_.radius},
            swerve + 0.7 * length(travel),
            smear,
            ramp(passed.count(), 0.6, 0.07)};
}

} // namespace curio::vision
