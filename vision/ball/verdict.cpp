#include "vision/ball/verdict.h"

#include "vision/ball/curves.h"

namespace curio::vision {

namespace {

/// From 0 to 1: how much of a ball's shape and shade is lost to motion blur.
double smearOf(const Expectation& expected)
{
    return ramp(expected.smear / expected.circle.radius, 0.3, 2);
}

/// The room remembers only colours, so it cannot tell a ball in front of a poster from the poster.
double furnitureOf(const Candidate& candidate)
{
    return candidate.furniture * ramp(candidate.shape.contrast, 0.1, 0.35);
}

/// How much of its outline a newcomer must show.
double roundnessNeeded(const Candidate& candidate)
{
    constexpr double halfHidden = 0.4;
    // At a few pixels across, everything is round.
    const double forSmallness =
        0.3 * ramp(candidate.shape.circle.radius, 2.5 * smallestRadius, smallestRadius);
    // Folds and patterns give stray arcs within a field of the ball's colour.
    const double forCamouflage = 0.15 * ramp(candidate.shape.contrast, 0.45, 0.2);
    // What flew in since the last frame cannot be sharp.
    const double forBlur = 0.25 * ramp(candidate.arrival, 0.4, 0.8);
    return halfHidden + forSmallness + forCamouflage - forBlur;
}

} // namespace

double beliefAsFollowed(const Candidate& candidate, const Expectation& expected, const BallColour& colour)
{
    const Shape& shape = candidate.shape;
    const double smear = smearOf(expected);
    const double round = ramp(shape.roundness, 0.2, 0.7);
    const double standsOut = ramp(shape.contrast, 0.1, 0.45) * (1 - candidate.furniture);
    const double body = std::max(round * (1 - 0.6 * furnitureOf(candidate)), standsOut * (0.6 + 0.4 * round));
    const double bounded = ramp(shape.spill, 0.45 + 0.25 * smear, 0.15 + 0.2 * smear);
    const double place = expected.freshness * expected.agreement(shape.circle);
    return body * bounded * place * ramp(shape.fill, 0.15, 0.4) * colour.matchLately(shape.shade, smear);
}

double beliefAsNewcomer(const Candidate& candidate, const Acquaintance& known, const BallColour& colour)
{
    const Shape& shape = candidate.shape;
    const double radius = shape.circle.radius;
    const double round = ramp(shape.roundness - shape.spill - roundnessNeeded(candidate), 0, 0.35);
    const double size = ramp(radius, smallestRadius, 1.25 * smallestRadius) *
                        (known.radius ? 0.4 + 0.6 * bell(std::log(radius / *known.radius), 0.6) : 1);
    const double fresh = 1 - ramp(furnitureOf(candidate), 0.3, 0.8) * (known.toldFromRoom ? 1 : 0.5);
    return round * size * fresh * ramp(shape.fill, 0.3, 0.55) * colour.matchAfresh(shape.shade);
}

double clarityOf(const Shape& shape)
{
    return ramp(shape.roundness - shape.spill, 0.3, 0.8);
}

} // namespace curio::vision
