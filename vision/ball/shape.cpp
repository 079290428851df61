#include "vision/ball/shape.h"

#include "vision/ball/circle_fit.h"
#include "vision/ball/curves.h"

namespace curio::vision {

namespace {

/// Rings of equal area, in radii. They stop short of the rim, where the background bleeds in.
constexpr std::array ringRadii{0.28, 0.49, 0.63, 0.75};
using Swatches = std::array<Shade, ringRadii.size() * rayCount / 2>;

Swatches swatchesIn(const Picture& picture, const Circle& circle)
{
    const Compass& rays = compass();
    Swatches swatches;
    std::size_t count = 0;
    for (std::size_t ring = 0; ring < ringRadii.size(); ++ring)
        for (std::size_t ray = ring % 2; ray < rayCount; ray += 2) {
            const double out = circle.radius * ringRadii[ring];
            swatches[count++] = shadeAt(picture, circle.centre + CameraPoint{rays.x[ray], rays.y[ray]} * out);
        }
    return swatches;
}

template <typename Weigh>
Shade weightedMean(const Swatches& swatches, Weigh weigh)
{
    Shade sum;
    float total = 1e-6F;
    for (const Shade& swatch : swatches) {
        const auto weight = static_cast<float>(weigh(swatch));
        sum = {sum.y + weight * swatch.y, sum.u + weight * swatch.u, sum.v + weight * swatch.v};
        total += weight;
    }
    return {sum.y / total, sum.u / total, sum.v / total};
}

/// The middle of the area that the colour covers, measured from where the rays start.
CameraPoint middleOfColour(const RayEdges& edges)
{
    const Compass& rays = compass();
    CameraPoint moment;
    double area = 0;
    for (int ray = 0; ray < rayCount; ++ray) {
        const double end = edges.colourEnd[ray];
        moment += CameraPoint{rays.x[ray], rays.y[ray]} * (end * end * end * 2 / 3);
        area += end * end;
    }
    return moment / area;
}

Shape traceOnce(const Picture& picture, const Guess& guess, Shade shade)
{
    const RayEdges edges = castRays(picture, guess.circle, shade);
    const double blur = std::min(0.05 * guess.smear, 0.1 * guess.circle.radius);
    const CircleFit fit = fitCircle(edges, {guess.circle.radius, guess.radiusSpread, blur});
    const auto placed = [&](CameraPoint step) {
        return guess.circle.centre + CameraPoint{step.x / picture.pixelAspect, step.y};
    };

    // A ball half out of the picture is judged on the half that is in.
    const Compass& rays = compass();
    int seen = 0;
    double onRim = 0;
    int spills = 0;
    for (int ray = 0; ray < rayCount; ++ray) {
        if (!inPicture(picture,
                       placed(fit.circle.centre + CameraPoint{rays.x[ray], rays.y[ray]} * fit.circle.radius)))
            continue;
        ++seen;
        // Seen from off its centre, the near side of a circle takes more than its share of the rays.
        const double arc =
            1 + dot(fit.circle.centre, CameraPoint{rays.x[ray], rays.y[ray]}) / fit.circle.radius;
        onRim += fit.onRim[ray] ? arc : 0;
        // A rim with the colour on both sides shows that the colour outside belongs to something behind.
        if (fit.runsOn[ray])
            spills += fit.onRim[ray] ? -1 : 1;
    }
    const double judged = std::max<double>(seen, 0.75 * rayCount);
    Shape shape{.shade = shade,
                .roundness = onRim / judged,
                .spill = std::max(spills, 0) / judged,
                .fill = edges.fill,
                .contrast = edges.fill - edges.surround,
                .inView = 1.0 * seen / rayCount};

    // A streak has no one circle, and the best would be one of its ends; its middle is where the ball was.
    const double streak = ramp(guess.smear / guess.circle.radius, 0.5, 1.2) *
                          ramp(edges.surround / (edges.fill + 0.01), 0.6, 0.4);
    const double shapeless = ramp(shape.roundness, 0.35, 0.2) * ramp(shape.contrast, 0.2, 0.3);
    const double trustInMiddle = std::max(streak * ramp(shape.roundness, 0.9, 0.7), shapeless);
    shape.circle = {placed(mix(fit.circle.centre, middleOfColour(edges), trustInMiddle)), fit.circle.radius};
    return shape;
}

} // namespace

Shade ballShadeIn(const Picture& picture, const Circle& circle, const BallColour& colour)
{
    return weightedMean(swatchesIn(picture, circle), [&](Shade swatch) {
        const float likeness = colour.likeness(swatch);
        return likeness * likeness * swatch.saturation();
    });
}

Shade mainShadeIn(const Picture& picture, const Circle& circle)
{
    constexpr double hueSpread = 0.25; ///< radians
    const Swatches swatches = swatchesIn(picture, circle);
    const auto supportFor = [](Shade hue, Shade swatch) {
        return swatch.saturation() * bell(hueTurn(hue, swatch), hueSpread);
    };
    const Shade commonest = std::ranges::max(swatches, {}, [&](Shade hue) {
        double support = 0;
        for (const Shade& swatch : swatches)
            support += supportFor(hue, swatch);
        return hue.saturation() > 0 ? support * (1 - 0.7 * skinLikeness(hue)) : 0;
    });
    return weightedMean(swatches,
                        [&](Shade swatch) { return swatch.saturation() * supportFor(commonest, swatch); });
}

Shape traceShape(const Picture& picture, const Guess& guess, Shade shade)
{
    // Rays that start off centre meet the rim aslant and miss some of it, so look again from the better
    // place.
    constexpr int maxLooks = 3;
    Guess next = guess;
    Shape shape;
    for (int look = 0; look < maxLooks; ++look) {
        shape = traceOnce(picture, next, shade);
        const double moved = distance(shape.circle.centre, next.circle.centre) +
                             std::abs(shape.circle.radius - next.circle.radius);
        if (moved < (look == 0 ? 0.1 : 0.25) * shape.circle.radius ||
            shape.circle.radius < smallestRadius / 2)
            break;
        if (guess.mustBeRound && shape.roundness - shape.spill < 0.15 * (look + 1) - 0.05)
            break;
        next.circle.centre = shape.circle.centre;
        next.circle.radius =
            std::lerp(guess.circle.radius, shape.circle.radius, std::min(2 * guess.radiusSpread + 0.2, 1.0));
    }
    return shape;
}

} // namespace curio::vision
