#pragma once

#include "games/game.h"

namespace curio::games {

/// All games, in the order they are offered.
std::vector<GameKind> catalogue();

std::vector<std::string> gameNames();

} // namespace curio::games
