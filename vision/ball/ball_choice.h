#pragma once

#include "common/geometry.h"
#include "common/image/colour.h"

#include <cstdint>
#include <variant>

namespace curio::vision {

/// Where the ball is in one frame, so that its colour can be measured there.
struct BallSample {
    std::int64_t frame = 0;
    CameraPoint centre;
    double radius = 0; ///< pixels
};

/// Which ball to track.
using BallChoice = std::variant<Colour, BallSample>;

} // namespace curio::vision
