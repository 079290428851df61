#pragma once

#include "games/game.h"
#include "games/parking/patch.h"

namespace curio::games::parking {

struct Lot {
    std::string name;
    Pose start; ///< the middle of the player's car
    Patch bay;
    std::vector<Patch> cars;
};

/// Curio's own, then the owner's.
std::vector<Lot> readLots(const Options& options);
std::vector<Lot> standardLots();

} // namespace curio::games::parking
