// Gives each ball to one player, where the players' colours are close enough for both trackers to find it.
#pragma once

#include "common/image/colour.h"
#include "vision/ball/circle.h"

#include <optional>

namespace curio::vision {

/// What one player's tracker found in a picture.
struct BallClaim {
    Circle circle;
    Colour seen;          ///< the ball's colour in that picture
    bool wasHeld = false; ///< the player had it in the picture before, too
};

struct Claimant {
    Colour colour; ///< that the player's ball should have
    std::optional<BallClaim> claim;
};

/// Whether `player` keeps the ball that it claims. A ball goes to the player whose hue is nearer, unless that
/// player has another. It changes players only for a clear difference. `winsTies` is for one of the two.
bool keepsBall(const Claimant& player, const Claimant& rival, bool winsTies);

} // namespace curio::vision
