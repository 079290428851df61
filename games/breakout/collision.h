// Swept collision: each move is tested along its whole path, so the ball cannot tunnel at any speed.
#pragma once

#include "games/breakout/world.h"

namespace curio::games::breakout {

struct Contact {
    double fraction; ///< of the move, 0 to 1, that is made before touching
    Point normal;    ///< unit length, away from what was touched
};

/// A ball that moves by `move` from `from`, against the faces and corners of a box.
std::optional<Contact> sweepBox(Point from, Point move, double radius, const Rect& box);

/// The same from inside a field, against its left, right and top walls. The bottom is open.
std::optional<Contact> sweepWalls(Point from, Point move, double radius, const Rect& field);

/// The direction (unit length) after a bounce: reflected, then turned away from horizontal, where the ball
/// would take too long to return, and from vertical, where its path would repeat.
Point bounceDirection(Point direction, Point normal);

/// Moves a ball `travel` stage units along its path, bouncing off walls, bricks and paddles. Bricks that it
/// hits are cracked or removed.
void moveBall(Ball& ball, double travel, World& world, Events& events);

/// The upward direction (unit length) whose x is as near to `sideways` as the paddle allows.
Point launchDirection(double sideways);

/// How far sideways (the x of a unit direction) the paddle's very end sends the ball.
constexpr double maxLaunchX = 0.8;

} // namespace curio::games::breakout
