// A close look at one patch of the picture.
#pragma once

#include "vision/ball/ball_colour.h"
#include "vision/ball/circle.h"

namespace curio::vision {

/// What a patch turned out to be. Shares run from 0 to 1.
struct Shape {
    Circle circle;
    Shade shade;
    double roundness = 0; ///< the share of the circle along which there is an edge
    double spill = 0;     ///< the share where the colour runs on outside, with no edge
    double fill = 0;      ///< how much of the inside has the shade
    double contrast = 0;  ///< by how much that exceeds the outside
    double inView = 1;    ///< the share of the circle that is inside the picture
};

/// What is known before looking.
struct Guess {
    Circle circle;
    double radiusSpread = 0.5; ///< how far off the radius may be, as a share of it
    double smear = 0;          ///< pixels that the thing moves in a frame
    bool mustBeRound = false;  ///< give up early on anything else
};

/// The shade of whatever is most like the ball inside a circle. Grey if nothing is like it at all.
Shade ballShadeIn(const Picture& picture, const Circle& circle, const BallColour& colour);

/// The shade that most of a circle has, leaving out highlights, fingers and a little of the background.
Shade mainShadeIn(const Picture& picture, const Circle& circle);

/// Traces the thing of this shade that is roughly at the guess.
Shape traceShape(const Picture& picture, const Guess& guess, Shade shade);

} // namespace curio::vision
