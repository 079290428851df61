#pragma once

#include "common/time.h"
#include "ui/draw_list.h"
#include "ui/random.h"

namespace curio::ui {

/// Sparks and crumbs that fly, fall and fade. They have their own dice, so sparkle never changes a game.
class Particles {
public:
    explicit Particles(std::uint64_t seed) : random_(seed) {}

    /// Throws `count` of them out of an area, at up to `speed` stage units a second.
    void burst(Rect from, Colour colour, int count, double speed);
    void advance(Seconds elapsed);
    void draw(DrawList& list) const;

private:
    struct Particle {
        Point at;
        Point velocity;
        double radius;
        Colour colour;
        Seconds life;
        Seconds age{0};
    };

    Random random_;
    std::vector<Particle> particles_;
};

} // namespace curio::ui
