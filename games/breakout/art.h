// How each piece of the game looks.
#pragma once

#include "games/breakout/world.h"

namespace curio::games::breakout {

/// How many of its three cracks a brick shows. All three mean that the next hit explodes it.
int crackCount(const Brick& brick);

void drawBrick(DrawList& list, const Brick& brick, Colour colour);

/// Paddles differ by their dots as well as their colour: one dot for the first player, two for the second.
void drawPaddle(DrawList& list, const Rect& rect, Colour colour, int dots);

void drawPlayBall(DrawList& list, Point centre, double radius);
void drawBonus(DrawList& list, const Bonus& bonus);

/// A hand moves a ball, a paddle follows it, and bricks break.
void drawHowToPlay(DrawList& list, Rect area, Seconds elapsed, Colour ballColour);

} // namespace curio::games::breakout
