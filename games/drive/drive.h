#pragma once

#include "games/game.h"

namespace curio::games::drive {

GameKind kind();

} // namespace curio::games::drive
