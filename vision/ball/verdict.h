// Is this shape the ball? Each answer is a product of soft tests, from 0 to 1.
#pragma once

#include "vision/ball/shape.h"
#include "vision/ball/track/smoothing.h"

namespace curio::vision {

/// A shape, and what the room knows about its place.
struct Candidate {
    Shape shape;
    double furniture = 0; ///< see Room::furnitureIn
    double arrival = 0;   ///< see Room::arrivalIn
};

/// What earlier sightings have shown.
struct Acquaintance {
    std::optional<double> radius; ///< pixels, when last seen
    bool toldFromRoom = false;    ///< it has been pointed out or seen to move, so furniture is not the ball
};

/// A candidate with less belief than this is not the ball.
constexpr double minBelief = 0.25;

/// For a ball that was seen a moment ago. Lenient about shape, since place, size and shade vouch for it.
double beliefAsFollowed(const Candidate& candidate, const Expectation& expected, const BallColour& colour);

/// For a ball that comes from nowhere. Strict about shape, since clothes and bags come in its colour too.
double beliefAsNewcomer(const Candidate& candidate, const Acquaintance& known, const BallColour& colour);

/// From 0 to 1: how clean a view of a ball this is, and so how much may be learnt from it.
double clarityOf(const Shape& shape);

} // namespace curio::vision
