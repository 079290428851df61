#pragma once

#include "games/game.h"

namespace curio::games {

/// Every game there is, in the order they are offered.
std::vector<GameKind> catalogue();

std::vector<std::string> gameNames();

} // namespace curio::games
