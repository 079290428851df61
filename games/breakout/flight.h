#pragma once

#include "games/breakout/court.h"

namespace curio::games::breakout {

/// Moves a ball `span` stage units along its path, off walls, bricks and paddles. Bricks that it hits are
/// cracked or removed.
void fly(Ball& ball, double span, Court& court, Happenings& happenings);

/// The upward direction (unit length) whose x is as near to `sideways` as the paddle allows.
Point launchDirection(double sideways);

/// How far sideways (the x of a unit direction) the paddle's very end sends the ball.
constexpr double paddleAim = 0.8;

} // namespace curio::games::breakout
