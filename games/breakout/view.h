#pragma once

#include "games/breakout/match.h"
#include "ui/particles.h"

#include <deque>

namespace curio::games::breakout {

using namespace ui;

/// Draws a match, and keeps what is only for the eye: sparks, trails, and the paddle's give.
class View {
public:
    explicit View(const Setup& setup);

    /// Call after each step of the match.
    void follow(const Match& match, const Happenings& happenings);
    void draw(DrawList& list, const Match& match, const Phrases& phrases) const;

private:
    /// Something that fades from where it was left.
    struct Mark {
        Point at;
        Seconds leftAt;
    };

    void react(const Happening& happening, const Rules& rules);
    void drawScoreBar(DrawList& list, const Match& match, const Phrases& phrases) const;
    void drawPaddles(DrawList& list, const Court& court) const;

    Rect stage_;
    std::vector<Colour> playerColours_;
    Particles particles_;
    Seconds now_{0};
    std::deque<Mark> trail_;
    std::deque<Mark> scores_;
    std::array<Seconds, maxPlayers> paddleHitAt_{-1min, -1min};
};

} // namespace curio::games::breakout
