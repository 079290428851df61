#pragma once

#include "common/image/picture.h"
#include "vision/ball/calibrate/calibration_step.h"

#include <span>

namespace curio::vision {

/// Looks in the ring for a ball of any colour, and judges how well it would do in this room. `taken` are the
/// colours of other players' balls.
RingView viewRing(const Picture& picture, std::span<const Colour> taken = {});

} // namespace curio::vision
