#pragma once

#include "app/kiosk/input/ball_input.h"

namespace curio::kiosk {

/// The ring in the middle of the mirror that starts a game. The ball must enter it from outside, so that one
/// left lying there does not start game after game.
class StartRing {
public:
    static constexpr MirrorPoint centre{0.5, 0.5};
    static constexpr double radius = 0.24; ///< as a share of the picture's height
    static constexpr Seconds holdTime = 1500ms;

    void step(const std::optional<HeldBall>& ball, double cameraAspect, Instant now);

    /// From 0 to 1, at which the game starts.
    double filled(Instant now) const;

private:
    std::optional<Instant> lastOutside_;
    std::optional<Instant> enteredAt_;
};

} // namespace curio::kiosk
