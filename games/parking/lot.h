#pragma once

#include "games/game.h"
#include "games/vehicle/pose.h"

#include <algorithm>
#include <array>

namespace curio::games::parking {

using vehicle::Pose;
using vehicle::Vec2;

/// Every lot is this size, from (0, 0) at its top left, so that cars are always large on screen.
constexpr Vec2 lotSize{28, 13};

constexpr double carLength = 4.2;
constexpr double carWidth = 1.8;

/// A rectangle on the ground: a car, or a bay.
struct OrientedBox {
    Pose middle;
    double length = carLength;
    double width = carWidth;

    std::array<Vec2, 4> corners() const;
    Vec2 nearestTo(Vec2 point) const;
    bool contains(Vec2 point, double margin = 0) const;
};

struct Gap {
    double width; ///< 0 if they touch or overlap
    Vec2 at;
};

/// Where two boxes are nearest to each other.
Gap gapBetween(const OrientedBox& one, const OrientedBox& other);

/// Where a box is nearest to the kerb round the lot.
Gap gapToKerb(const OrientedBox& box);

struct Lot {
    std::string name;
    Pose start; ///< the middle of the player's car
    OrientedBox bay;
    std::vector<OrientedBox> cars;
};

/// The built-in lots, then the owner's.
std::vector<Lot> readLots(const Options& options);
std::vector<Lot> standardLots();

} // namespace curio::games::parking
