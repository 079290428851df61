#pragma once

#include "games/breakout/match.h"
#include "ui/particles.h"

#include <deque>

namespace curio::games::breakout {

/// Draws a match, and holds the state of its effects: particles, trails and the paddle's recoil.
class View {
public:
    explicit View(const Setup& setup);

    /// Call after each step of the match.
    void update(const Match& match, const Events& events);
    void draw(DrawList& list, const Match& match, const Phrases& phrases) const;

private:
    /// A trail dot or a score popup.
    struct Fading {
        Point at;
        Seconds createdAt;
        int points = 0;
    };

    void addEffects(const Event& event, const Config& config);
    void drawHud(DrawList& list, const Match& match, const Phrases& phrases) const;
    void drawPaddles(DrawList& list, const World& world) const;

    Rect stage_;
    std::vector<Colour> playerColours_;
    Particles particles_;
    Seconds now_{0};
    std::deque<Fading> trail_;
    std::deque<Fading> scorePopups_;
    std::array<Seconds, maxPlayers> paddleHitAt_{-1min, -1min};
};

} // namespace curio::games::breakout
