#include "vision/ball/verdict.h"

#include "vision/ball/curves.h"

namespace curio::vision {

double beliefAsFollowed(const Candidate& candidate, const Expectation& expected, const BallColour& colour)
{
    const Shape& shape = candidate.shape;
    const double smear = ramp(expected.smear / expected.circle.radius, 0.3, 2);
    const double round = ramp(shape.roundness, 0.2, 0.7);
    const double standsOut = ramp(shape.contrast, 0.1, 0.45) * (1 - candidate.furniture);
    const double body =
        std::max(round * (1 - 0.5 * candidate.furniture), 0.6 * standsOut + 0.4 * round * standsOut);
    return body * ramp(shape.fill, 0.15, 0.4) * expected.agreement(shape.circle) *
           colour.matchLately(shape.shade, smear);
}

double beliefAsNewcomer(const Candidate& candidate, const Acquaintance& known, const BallColour& colour)
{
    const Shape& shape = candidate.shape;
    const double radius = shape.circle.radius;
    // At a few pixels across everything is round; and what flew in since the last frame cannot be sharp.
    const double needed = 0.45 + 0.3 * ramp(radius, 2.5 * smallestRadius, smallestRadius) -
                          0.25 * ramp(candidate.arrival, 0.4, 0.8);
    const double round = ramp(shape.roundness - shape.spill, needed, needed + 0.35);
    const double size = ramp(radius, smallestRadius, 1.25 * smallestRadius) *
                        (known.radius ? 0.4 + 0.6 * bell(std::log(radius / *known.radius), 0.6) : 1);
    const double fresh = 1 - ramp(candidate.furniture, 0.3, 0.8) * (known.toldFromRoom ? 1 : 0.5);
    return round * size * fresh * ramp(shape.fill, 0.3, 0.55) * colour.matchAfresh(shape.shade);
}

double clarityOf(const Shape& shape)
{
    return ramp(shape.roundness, 0.3, 0.8);
}

} // namespace curio::vision
