// Ball prediction and aiming, for the `bot` camera and for simulated players.
#pragma once

#include "games/breakout/world.h"

namespace curio::games::breakout {

/// Null if no ball is falling towards the paddle.
const Ball* nextToLand(const World& world);

/// Where a falling ball will be when it is level with the paddle, allowing for bounces off the walls.
double predictLandingX(const Ball& ball, const World& world);

/// The steer, from 0 to 1, that puts the paddle's middle as near to `x` as it goes.
double steerFor(double x, const World& world);

/// The steer that catches the next ball and sends it at a brick.
double autopilot(const World& world);

} // namespace curio::games::breakout
