#pragma once

#include "app/kiosk/commands.h"

namespace curio::kiosk {

class Context;

/// One game in progress, with all that its countdown, play and pause screens have in common.
class Round {
public:
    Round(Context& context, std::string game, std::size_t course);

    const std::string& name() const { return name_; }
    const games::Game& game() const { return *game_; }
    std::size_t course() const { return course_; }
    games::Steering steering() const { return steering_; }

    /// A step in which the players can move, but the game stands still.
    void applyControls(Context& context);

    /// A step of the game, with its sounds and reports.
    games::StepReport play(Context& context);

    /// Until it counts as abandoned, if nobody moves.
    Seconds timeLeft(const Context& context) const;

    /// For the `view` card. A game with one view shows or hides the players instead.
    void nextView();

    /// Reports the game as over, however it came to end.
    void close(Context& context) const;

    /// The players, dimmed, with the game in front of them.
    void draw(const Context& context, ui::DrawList& list) const;

private:
    GameEvent gameEvent(GameEvent::Phase phase) const { return {name_, phase, game_->score()}; }

    std::string name_;
    std::size_t course_;
    games::Steering steering_;
    std::unique_ptr<games::Game> game_;
    Instant startedAt_;
    int steps_ = 0;
    bool playersShown_ = true;
};

} // namespace curio::kiosk
