#pragma once

#include "games/parking/attempt.h"

namespace curio::games::parking {

/// How to drive nose first into a bay that lies ahead and to one side. It does not know how to reverse in.
driving::Pedals advisePedals(const Attempt& attempt);

} // namespace curio::games::parking
