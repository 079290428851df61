#include "vision/ball/verdict.h"

#include "vision/ball/curves.h"

namespace curio::vision {

namespace {

/// From 0 to 1: how much of a ball's shape and shade is lost to motion blur.
double smearOf(const Expectation& expected)
{
    return ramp(expected.smear / expected.circle.radius, 0.3, 2);
}

/// A ball in front of a poster of its own colour looks much like the poster, but never exactly.
double furnitureOf(const Candidate& candidate)
{
    return std::max(candidate.furniture * ramp(candidate.shape.contrast, 0.1, 0.35),
                    ramp(candidate.furniture, 0.75, 0.95));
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
    const double forBlur = 0.25 * ramp(candidate.arrival, 0.4, 0.8) * ramp(candidate.shape.fill, 0.5, 0.7);
    // Little but a ball is small, stands alone, and moves by its own width in a frame.
    const double forFlight = 0.2 *
                             ramp(candidate.shape.circle.radius, 3 * smallestRadius, 2 * smallestRadius) *
                             ramp(candidate.shape.contrast, 0.45, 0.7) * ramp(candidate.arrival, 0.8, 0.95);
    return halfHidden + forSmallness + forCamouflage - forBlur - forFlight;
}

} // namespace

double beliefAsFollowed(const Candidate& candidate, const Expectation& expected, const BallColour& colour)
{
    const Shape& shape = candidate.shape;
    const double smear = smearOf(expected);
    const double round = ramp(shape.roundness, 0.2, 0.7);
    const double standsOut = ramp(shape.contrast, 0.1, 0.45) * (1 - candidate.furniture) * expected.freshness;
    const double body = std::max(round * (1 - 0.7 * furnitureOf(candidate)), standsOut * (0.6 + 0.4 * round));
    const double bounded = ramp(shape.spill, 0.45 + 0.25 * smear, 0.15 + 0.2 * smear);
    const double place = expected.freshness * expected.agreement(shape.circle);
    // The further from where it should be, the likelier that this was there all along.
    const double fresh = 1 - candidate.furniture * (1 - place);
    const double inView = ramp(shape.inView, 0.15, 0.3);
    return body * bounded * place * fresh * inView * ramp(shape.fill, 0.15, 0.4) *
           colour.matchLately(shape.shade, smear);
}

double beliefAsNewcomer(const Candidate& candidate, const Acquaintance& known, const BallColour& colour)
{
    const Shape& shape = candidate.shape;
    const double radius = shape.circle.radius;
    const double round = ramp(shape.roundness - shape.spill - roundnessNeeded(candidate), 0, 0.35);
    const double size = ramp(radius, smallestRadius, 1.25 * smallestRadius) *
                        (known.radius ? 0.4 + 0.6 * bell(std::log(radius / *known.radius), 0.6) : 1);
    const double fresh = 1 - ramp(furnitureOf(candidate), 0.3, 0.8) * (known.toldFromRoom ? 1 : 0.5);
    // A shoulder that comes in at the picture's edge shows as good an arc as a ball does.
    const double whole = ramp(shape.inView, 0.55, 0.85);
    return round * size * fresh * whole * ramp(shape.fill, 0.3, 0.55) * colour.matchAfresh(shape.shade);
}

double clarityOf(const Shape& shape)
{
    return ramp(shape.roundness - shape.spill, 0.3, 0.8);
}

} // namespace curio::vision
