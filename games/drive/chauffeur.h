#pragma once

#include "games/drive/car.h"

namespace curio::games::drive {

/// How to keep to the middle of the road, and slow down in time for its corners.
driving::Pedals advisePedals(const Car& car, const Track& track);

} // namespace curio::games::drive
