#pragma once

#include "vision/ball/shape.h"

namespace curio::vision {

/// A fast ball is a streak, and the circle that fits a streak best is one of its ends. This is the streak's
/// middle, where the ball was half way through the exposure. `travel` is its step since the last frame.
/// It is the shape's own centre if the ball is slow, or the streak has no clear ends.
CameraPoint middleOfStreak(const Picture& picture, const Shape& shape, CameraPoint travel);

} // namespace curio::vision
