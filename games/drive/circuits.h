#pragma once

#include "games/drive/track.h"
#include "games/game.h"

namespace curio::games::drive {

/// A track that is on offer.
struct Circuit {
    std::string name;
    std::shared_ptr<const Track> track;
};

/// What an owner can choose.
struct Season {
    int laps = 3;
    std::vector<Circuit> circuits; ///< Curio's own, then the owner's
};

std::vector<Circuit> standardCircuits();
Season readSeason(const Options& options);

} // namespace curio::games::drive
