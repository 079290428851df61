#pragma once

#include "vision/ball/tracker.h"

namespace curio::vision {

/// A copy of the picture in dim grey, but for what has the colour of the tracker's ball.
/// The tracker must have tracked a picture in this one's matrix.
Picture spotlit(const Picture& picture, const Tracker& tracker);

} // namespace curio::vision
