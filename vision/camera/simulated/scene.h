#pragma once

#include "common/geometry.h"
#include "common/image/colour.h"

#include <optional>
#include <string>
#include <vector>

namespace curio::vision {

/// What the simulated visitor holds up to the camera that `sim` and `bot` use.
struct Scene {
    struct HeldBall {
        MirrorPoint at;
        Colour colour;

        bool operator==(const HeldBall&) const = default;
    };

    std::vector<HeldBall> balls;
    std::optional<std::string> card; ///< the text of a QR card

    bool operator==(const Scene&) const = default;
};

} // namespace curio::vision
