#pragma once

#include "common/image/picture.h"
#include "vision/ball/calibrate/calibration_step.h"
#include "vision/ball/tracker.h"

#include <span>

namespace curio::vision {

/// Looks in the ring for a ball of any colour, and rates how well it could be tracked in this room.
/// `otherBalls` are the other players'.
RingInspection inspectRing(const Picture& picture, std::span<const Colour> otherBalls = {});

/// A copy of the picture in dim grey, except for what has the colour of the tracker's ball. The tracker must
/// have tracked a picture in this one's matrix.
Picture highlightBallColour(const Picture& picture, const Tracker& tracker);

} // namespace curio::vision
