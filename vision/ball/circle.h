#pragma once

#include "common/geometry.h"

namespace curio::vision {

struct Circle {
    CameraPoint centre;
    double radius = 0; ///< pixels
};

/// In pixels. A smaller circle holds too few chroma samples to show a shape.
constexpr double minRadius = 8;

} // namespace curio::vision
