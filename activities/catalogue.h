#pragma once

#include "activities/activity.h"

namespace curio::activities {

/// Every kind of activity.
std::vector<ActivityKind> catalogue();

} // namespace curio::activities
