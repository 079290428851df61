#pragma once

#include "games/drive/track.h"
#include "games/game.h"

namespace curio::games::drive {

/// A track, with the name that visitors choose it by.
struct Circuit {
    std::string name;
    std::shared_ptr<const Track> track;
};

/// What an owner can choose.
struct Config {
    int laps = 3;
    std::vector<Circuit> circuits; ///< the built-in ones, then the owner's
};

std::vector<Circuit> standardCircuits();
Config readConfig(const Options& options);

} // namespace curio::games::drive
