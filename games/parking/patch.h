#pragma once

#include "games/vehicle/ground.h"

#include <algorithm>
#include <array>

namespace curio::games::parking {

using driving::Metres;
using driving::Pose;

/// Every lot is this size, from (0, 0) at its top left, so that cars are always large on screen.
constexpr Metres lotSize{28, 13};

constexpr double carLength = 4.2;
constexpr double carWidth = 1.8;

/// A rectangle on the ground: a car, or a bay.
struct Patch {
    Pose middle;
    double length = carLength;
    double width = carWidth;

    std::array<Metres, 4> corners() const;
    Metres nearestTo(Metres point) const;
    bool holds(Metres point, double margin = 0) const;
};

struct Gap {
    double width; ///< 0 if they touch or overlap
    Metres at;
};

/// Where two patches come nearest.
Gap gapBetween(const Patch& one, const Patch& other);

/// Where a patch comes nearest to the kerb round the lot.
Gap gapToKerb(const Patch& patch);

} // namespace curio::games::parking
