#pragma once

#include "vision/ball/track/scoring.h"

namespace curio::vision {

/// Adds up the evidence that a new detection is a ball. A fold or a shoe looks round for a frame now and
/// then, and a ball does so frame after frame. One clear view is enough.
class Confirmation {
public:
    /// A candidate that does not continue the one before starts again from nothing.
    void add(const Candidate& candidate, Instant now);

    bool isConfirmed() const;

    /// Whether the last candidate may be the ball, given how fast it moves or has just moved.
    bool isPlausible() const { return isPlausible_; }

private:
    std::optional<Circle> last_;
    Instant lastAt_;
    double evidence_ = 0;
    double blurAllowance_ = 0;
    bool isPlausible_ = false;
};

} // namespace curio::vision
