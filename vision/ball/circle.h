#pragma once

#include "common/geometry.h"

namespace curio::vision {

struct Circle {
    CameraPoint centre;
    double radius = 0; ///< pixels
};

/// The least radius worth a look, in pixels. Below it a picture holds too few colour samples to show a shape.
constexpr double smallestRadius = 8;

} // namespace curio::vision
