// Measures the object at one position in the picture.
#pragma once

#include "vision/ball/circle.h"
#include "vision/ball/colour/colour_model.h"

namespace curio::vision {

/// Shares run from 0 to 1.
struct Shape {
    Circle circle;
    YuvColour colour;
    double roundness = 0; ///< the share of the circle along which there is an edge
    double spill = 0;     ///< the share where the colour continues outside, with no edge
    double fill = 0;      ///< how much of the inside has the colour
    double contrast = 0;  ///< by how much that exceeds the outside
    double inView = 1;    ///< the share of the circle that is inside the picture
};

struct Guess {
    Circle circle;
    double radiusSpread = 0.5; ///< how far off the radius may be, as a share of it
    double travel = 0;         ///< pixels that the object moves in a frame
    bool mustBeRound = false;  ///< stop early for anything else
};

/// The colour of whatever best matches the model inside a circle. Grey if nothing matches at all.
YuvColour ballColourIn(const Picture& picture, const Circle& circle, const ColourModel& model);

/// The colour that most of a circle has, leaving out highlights, fingers and a little of the background.
YuvColour dominantColourIn(const Picture& picture, const Circle& circle);

/// Fits a circle to the object of this colour that is roughly at the guess.
Shape fitShape(const Picture& picture, const Guess& guess, YuvColour colour);

/// Motion blur makes a fast ball a streak, and the circle that fits a streak best is one of its ends. This is
/// the streak's centre, where the ball was half way through the exposure. `travel` is its step since the last
/// frame. It is the shape's own centre if the ball is slow, or the streak has no clear ends.
CameraPoint centreOfStreak(const Picture& picture, const Shape& shape, CameraPoint travel);

} // namespace curio::vision
