#pragma once

#include "games/drive/lens.h"
#include "games/drive/track.h"

namespace curio::games::drive {

/// The island, its road and its gates. The gate to make for stands out.
void drawLandscape(Lens& lens, const Track& track, std::size_t nextGate);

} // namespace curio::games::drive
