#pragma once

#include "games/parking/attempt.h"

namespace curio::games::parking {

/// Drives nose first into a bay that lies ahead and to one side. It cannot reverse in.
CarControls autopilot(const Attempt& attempt);

} // namespace curio::games::parking
