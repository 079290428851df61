#pragma once

#include "games/game.h"

namespace curio::games::parking {

GameKind kind();

} // namespace curio::games::parking
