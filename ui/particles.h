#pragma once

#include "common/time.h"
#include "ui/draw_list.h"
#include "ui/random.h"

namespace curio::ui {

/// A particle system with gravity and fading. It has its own random stream, so effects never change a game.
class Particles {
public:
    explicit Particles(std::uint64_t seed) : random_(seed) {}

    /// Emits `count` particles from an area, at up to `speed` stage units a second.
    void burst(Rect from, Colour colour, int count, double speed);
    void advance(Seconds elapsed);
    void draw(DrawList& list) const;

private:
    struct Particle {
        Point at;
        Point velocity;
        double radius;
        Colour colour;
        Seconds lifetime;
        Seconds age{0};
    };

    Random random_;
    std::vector<Particle> particles_;
};

} // namespace curio::ui
