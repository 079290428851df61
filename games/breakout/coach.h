#pragma once

#include "games/breakout/court.h"

namespace curio::games::breakout {

/// The steer (0 to 1) that meets the next ball to come down and sends it towards a brick.
double adviseSteer(const Court& court);

} // namespace curio::games::breakout
