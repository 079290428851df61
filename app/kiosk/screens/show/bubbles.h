#pragma once

#include "app/kiosk/context.h"
#include "ui/particles.h"

namespace curio::kiosk {

/// Bubbles that drift over the large mirror and pop at any movement. Each holds one of the show's items, or
/// the ball.
class Bubbles {
public:
    explicit Bubbles(std::uint64_t seed) : random_(seed), spray_(seed) {}

    void step(Context& context);

    /// What the bubble that popped last held, for as long as it is on show: an item's code, or "" for the
    /// ball.
    std::optional<std::string> prize(Instant now) const;

    /// The prize goes in `prizeArea`.
    void draw(const Context& context, ui::DrawList& list, const ui::Rect& prizeArea) const;

private:
    struct Bubble {
        std::string item;
        Point origin;
        double radius = 0;
        Instant bornAt;

        Point centreAt(Instant now) const;
    };

    void blow(const Context& context);
    void drawBubble(const Context& context, ui::DrawList& list, const Bubble& bubble) const;

    ui::Random random_;
    ui::Particles spray_;
    std::vector<Bubble> bubbles_;
    std::size_t blown_ = 0;
    std::size_t nextItem_ = 0;
    Instant blownAt_{-1h};
    std::optional<Bubble> popped_;
    Instant poppedAt_{-1h};
};

} // namespace curio::kiosk
