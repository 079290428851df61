#pragma once

#include "games/drive/car.h"

namespace curio::games::drive {

/// Follows the middle of the road by pure pursuit, and brakes in time for corners.
CarControls autopilot(const Car& car, const Track& track);

} // namespace curio::games::drive
