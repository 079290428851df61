#pragma once

#include "games/breakout/config.h"

namespace curio::games::breakout {

/// Adaptive difficulty, as a weighted up-down staircase: a small step up for each return, and a large step
/// down for each lost life.
class Staircase {
public:
    Staircase();

    void ballReturned();
    void lifeLost();

    /// Bricks are worth more as play gets harder, so that nobody gains by playing badly.
    Tuning tuning() const;

private:
    double challenge_; ///< from 0, the easiest, to 1
};

} // namespace curio::games::breakout
