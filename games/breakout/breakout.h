#pragma once

#include "games/game.h"

namespace curio::games::breakout {

GameKind kind();

} // namespace curio::games::breakout
