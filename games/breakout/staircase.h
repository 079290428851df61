#pragma once

#include "games/breakout/config.h"

namespace curio::games::breakout {

/// Adaptive difficulty, as a weighted up-down staircase: a small step for each return, up from the
/// paddle's middle and down from its ends, and a large step down for each lost life.
class Staircase {
public:
    Staircase();

    /// `offset` is where the ball met the paddle: 0 in its middle, and 1 at either end.
    void ballReturned(double offset);
    void lifeLost();

    /// Bricks are worth more as play gets harder, so that nobody gains by playing badly.
    Tuning tuning() const;

private:
    double challenge_; ///< from 0, the easiest, to 1
};

} // namespace curio::games::breakout
