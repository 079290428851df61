#pragma once

#include "games/game.h"

namespace curio::games {

/// A fixed timestep. Steps are counted from the start, so their times do not depend on the frame rate.
class StepClock {
public:
    /// After a longer stall the game skips ahead instead: catching up at once would cost the player a life.
    static constexpr Seconds maxCatchUp = 100ms;

    explicit StepClock(Instant start) : start_(start) {}

    /// The time of the next step, if that is not after `now`.
    std::optional<Instant> nextStep(Instant now)
    {
        const auto due = static_cast<std::int64_t>((now - start_) / stepTime);
        stepsTaken_ = std::max(stepsTaken_, due - static_cast<std::int64_t>(maxCatchUp / stepTime));
        if (stepsTaken_ >= due)
            return std::nullopt;
        return start_ + stepTime * static_cast<double>(++stepsTaken_);
    }

private:
    Instant start_;
    std::int64_t stepsTaken_ = 0;
};

} // namespace curio::games
