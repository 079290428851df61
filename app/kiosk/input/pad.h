#pragma once

#include "common/pad_state.h"
#include "content/model/show.h"
#include "games/game.h"

namespace curio::kiosk {

/// A keyboard, gamepad or wheel, standing in for the first player's ball.
class Pad {
public:
    /// What happened since the last step, for menus.
    struct Gesture {
        Point nudge; ///< each of x and y is -1, 0 or 1
        bool pressed = false;
    };

    /// The command whose button has just gone down, if any.
    std::optional<content::Command> update(const PadState& state, Instant now);

    /// After each step of the screen.
    void step(games::Steering steering, Instant now);
    /// For a key that is no part of the PadState.
    void noteUse(Instant now) { lastUsed_ = now; }
    void recentre() { steer_ = {0.5, 0.5}; }

    /// Whichever of pad and ball was used last is in charge, but a ball cannot snatch a game from a busy pad.
    bool inCharge(Instant ballMoved, Instant now) const;

    Instant lastUsed() const { return lastUsed_; }
    games::Steer steer() const { return steer_; }
    const Gesture& gesture() const { return gesture_; }
    bool holdsAction() const { return state_.action; }

private:
    PadState state_;
    Gesture gesture_;
    games::Steer steer_{0.5, 0.5};
    Instant lastUsed_{-1h};
    Instant lastChanged_{-1h};
};

} // namespace curio::kiosk
