#include "vision/ball/track/confirmation.h"

#include "vision/ball/soft_threshold.h"

namespace curio::vision {

namespace {

// Evidence is in the units of `ballEvidence`.
constexpr double confirmingEvidence = 0.33;
constexpr double lossPerSecond = 0.3;

/// Blur excuses a poor outline, by more the faster the ball. The excuse fades, so a throw may slow and turn.
constexpr double maxBlurAllowance = 0.45;
constexpr double sharpSpeed = 8; ///< radii a second
constexpr double streakSpeed = 36;
constexpr Seconds blurFadeTime = 400ms;

constexpr Seconds maxInterval = 400ms;
constexpr double maxStep = 8; ///< radii
constexpr double maxRadiusRatio = 1.6;

} // namespace

void Confirmation::add(const Candidate& candidate, Instant now)
{
    const Circle& circle = candidate.shape.circle;
    const Seconds elapsed = now - lastAt_;
    const double step = last_ ? distance(last_->centre, circle.centre) / circle.radius : 0;
    const bool continues = last_ && elapsed > 0s && elapsed <= maxInterval && step <= maxStep &&
                           std::abs(std::log(circle.radius / last_->radius)) <= std::log(maxRadiusRatio);
    if (continues) {
        const double blur =
            isPlainAndIsolated(candidate) ? ramp(step / elapsed.count(), sharpSpeed, streakSpeed) : 0;
        blurAllowance_ =
            std::max(blurAllowance_ - maxBlurAllowance * (elapsed / blurFadeTime), maxBlurAllowance * blur);
        evidence_ = std::max(evidence_ - lossPerSecond * elapsed.count(), 0.0);
    } else {
        blurAllowance_ = evidence_ = 0;
    }
    const double gain = ballEvidence(candidate);
    evidence_ = std::max(evidence_ + gain, 0.0);
    isPlausible_ = gain + blurAllowance_ > 0;
    last_ = circle;
    lastAt_ = now;
}

bool Confirmation::isConfirmed() const
{
    return evidence_ >= confirmingEvidence;
}

} // namespace curio::vision
