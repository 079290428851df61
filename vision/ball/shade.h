// The former names, for vision/camera/ until it uses the new ones.
#pragma once

#include "vision/ball/colour/yuv_colour.h"

namespace curio::vision {
using Shade = YuvColour;
constexpr auto shadeAt = yuvAt;
} // namespace curio::vision
