// Small pictures that several screens and games share. Each fits a circle of `radius` round `centre`.
#pragma once

#include "ui/draw_list.h"

namespace curio::ui {

Polygon heart(Point centre, double radius, Colour colour);
Polygon star(Point centre, double radius, Colour colour, double turns = 0);

/// A rounded triangle that points `turns` clockwise from twelve o'clock.
Polygon arrowhead(Point centre, double radius, Colour colour, double turns);

/// A shaded toy ball.
void drawBall(DrawList& list, Point centre, double radius, Colour colour, double opacity = 1);

/// The same, held up; the hand reaches two radii below its centre.
void drawHandWithBall(DrawList& list, Point ball, double radius, Colour ballColour);

/// A faint ring with a bright arc over `fraction` of it.
void drawProgressRing(DrawList& list, const Ring& ring, double fraction);

} // namespace curio::ui
