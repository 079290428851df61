#pragma once

#include "common/geometry.h"
#include "common/image/colour.h"
#include "vision/observations.h"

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

    struct Card {
        std::string text; ///< for a picture, its file
        CodeKind kind = CodeKind::Qr;

        bool operator==(const Card&) const = default;
    };

    std::vector<HeldBall> balls;
    std::optional<Card> card;

    bool operator==(const Scene&) const = default;
};

} // namespace curio::vision
