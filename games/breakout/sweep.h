// Where a moving ball first touches something. Sweeping, not stepping, so no speed can carry it through.
#pragma once

#include "ui/stage.h"

#include <optional>

namespace curio::games::breakout {

using namespace ui;

struct Contact {
    double share; ///< of the move, 0 to 1, that is made before touching
    Point normal; ///< unit length, away from what was touched
};

/// A ball that moves by `move` from `from`, against the faces and corners of a box.
std::optional<Contact> sweepBox(Point from, Point move, double radius, const Rect& box);

/// The same from inside a field, against its left, right and top walls. The bottom is open.
std::optional<Contact> sweepWalls(Point from, Point move, double radius, const Rect& field);

/// The direction (unit length) after a bounce: mirrored, then bent away from level, where the ball would
/// dawdle, and from upright, where it would repeat itself.
Point rebound(Point direction, Point normal);

} // namespace curio::games::breakout
