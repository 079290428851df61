// How to play well, for the `bot` camera and for simulated players.
#pragma once

#include "games/breakout/court.h"

namespace curio::games::breakout {

/// Null if no ball is falling towards the paddle.
const Ball* nextToLand(const Court& court);

/// Where a falling ball will be when it is level with the paddle, off the walls if need be.
double landingOf(const Ball& ball, const Court& court);

/// The steer, from 0 to 1, that puts the paddle's middle as near to `x` as it goes.
double steerUnder(double x, const Court& court);

/// The steer that catches the next ball and sends it at a brick.
double adviseSteer(const Court& court);

} // namespace curio::games::breakout
