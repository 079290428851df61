#include "vision/ball/detect/shape.h"

#include "vision/ball/detect/circle_fit.h"
#include "vision/ball/soft_threshold.h"

#include <array>
#include <optional>

namespace curio::vision {

namespace {

/// Rings of equal area, in radii. They stop short of the rim, where the background mixes in.
constexpr std::array ringRadii{0.28, 0.49, 0.63, 0.75};
using ColourSamples = std::array<YuvColour, ringRadii.size() * rayCount / 2>;

ColourSamples samplesIn(const Picture& picture, const Circle& circle)
{
    const RayPoints& rays = rayDirections();
    ColourSamples samples;
    std::size_t count = 0;
    for (std::size_t ring = 0; ring < ringRadii.size(); ++ring)
        for (int ray = static_cast<int>(ring % 2); ray < rayCount; ray += 2) {
            const double offset = circle.radius * ringRadii[ring];
            samples[count++] = yuvAt(picture, circle.centre + rays[ray] * offset);
        }
    return samples;
}

template <typename Weigh>
YuvColour weightedMean(const ColourSamples& samples, Weigh weigh)
{
    YuvColour sum;
    float total = 1e-6F;
    for (const YuvColour& sample : samples) {
        const auto weight = static_cast<float>(weigh(sample));
        sum = {sum.y + weight * sample.y, sum.u + weight * sample.u, sum.v + weight * sample.v};
        total += weight;
    }
    return {sum.y / total, sum.u / total, sum.v / total};
}

/// Of the area that the colour covers, measured from where the rays start.
CameraPoint centroidOf(const RayEdges& edges)
{
    const RayPoints& rays = rayDirections();
    CameraPoint moment;
    double area = 0;
    for (int ray = 0; ray < rayCount; ++ray) {
        const double end = edges.colourEnd[ray];
        moment += rays[ray] * (end * end * end * 2 / 3);
        area += end * end;
    }
    return moment / area;
}

Shape fitOnce(const Picture& picture, const Guess& guess, YuvColour colour)
{
    const RayEdges edges = castRays(picture, guess.circle, colour);
    const double blur = std::min(0.05 * guess.travel, 0.1 * guess.circle.radius);
    const CircleFit fit = fitCircle(edges, {guess.circle.radius, guess.radiusSpread, blur});
    const auto toPicture = [&](CameraPoint step) {
        return guess.circle.centre + CameraPoint{step.x / picture.pixelAspect, step.y};
    };

    // A ball half out of the picture is scored on the half that is in.
    const RayPoints& rays = rayDirections();
    int visible = 0;
    double onRim = 0;
    int spills = 0;
    for (int ray = 0; ray < rayCount; ++ray) {
        if (!inPicture(picture, toPicture(fit.circle.centre + rays[ray] * fit.circle.radius)))
            continue;
        ++visible;
        // Seen from off its centre, the near side of a circle takes more than its share of the rays.
        const double arc = 1 + dot(fit.circle.centre, rays[ray]) / fit.circle.radius;
        onRim += fit.onRim[ray] ? arc : 0;
        // A rim with the colour on both sides shows that the colour outside belongs to something behind.
        if (fit.overruns[ray])
            spills += fit.onRim[ray] ? -1 : 1;
    }
    const double rayTotal = std::max<double>(visible, 0.75 * rayCount);
    Shape shape{.colour = colour,
                .roundness = onRim / rayTotal,
                .spill = std::max(spills, 0) / rayTotal,
                .fill = edges.fill,
                .contrast = edges.fill - edges.surround,
                .inView = 1.0 * visible / rayCount};

    // A streak has no one circle, and the best would be one of its ends; its centroid is where the ball was.
    const double streak = ramp(guess.travel / guess.circle.radius, 0.5, 1.2) *
                          ramp(edges.surround / (edges.fill + 0.01), 0.6, 0.4);
    const double shapeless = ramp(shape.roundness, 0.35, 0.2) * ramp(shape.contrast, 0.2, 0.3);
    const double centroidWeight = std::max(streak * ramp(shape.roundness, 0.9, 0.7), shapeless);
    shape.circle = {toPicture(mix(fit.circle.centre, centroidOf(edges), centroidWeight)), fit.circle.radius};
    return shape;
}

constexpr int samplesEachWay = 24;

/// How much of the colour lies across the path at a point, where 1 is its full chroma.
double colourAcross(const Picture& picture, YuvColour colour, CameraPoint point, CameraPoint across)
{
    constexpr std::array offsets{-0.5, -0.25, 0.0, 0.25, 0.5};
    double sum = 0;
    for (const double offset : offsets) {
        const YuvColour pixel = yuvAt(picture, point + across * offset);
        const double along = pixel.u * colour.u + pixel.v * colour.v;
        const double aside = pixel.v * colour.u - pixel.u * colour.v;
        sum += ramp(along - std::abs(aside), 0, colour.u * colour.u + colour.v * colour.v + 1);
    }
    return sum / offsets.size();
}

} // namespace

YuvColour ballColourIn(const Picture& picture, const Circle& circle, const ColourModel& model)
{
    return weightedMean(samplesIn(picture, circle), [&](YuvColour sample) {
        const float likelihood = model.likelihood(sample);
        return likelihood * likelihood * sample.chroma();
    });
}

YuvColour dominantColourIn(const Picture& picture, const Circle& circle)
{
    constexpr double hueSpread = 0.25; ///< radians
    const ColourSamples samples = samplesIn(picture, circle);
    const auto supportFor = [](YuvColour hue, YuvColour sample) {
        return sample.chroma() * gaussian(hueDifference(hue, sample), hueSpread);
    };
    const YuvColour commonest = std::ranges::max(samples, {}, [&](YuvColour hue) {
        double support = 0;
        for (const YuvColour& sample : samples)
            support += supportFor(hue, sample);
        return hue.chroma() > 0 ? support * (1 - 0.7 * skinScore(hue)) : 0;
    });
    return weightedMean(samples,
                        [&](YuvColour sample) { return sample.chroma() * supportFor(commonest, sample); });
}

Shape fitShape(const Picture& picture, const Guess& guess, YuvColour colour)
{
    // Off-centre rays meet the rim obliquely and miss some of it, so repeat from the fitted centre.
    constexpr int maxIterations = 3;
    Guess next = guess;
    Shape shape;
    for (int iteration = 0; iteration < maxIterations; ++iteration) {
        shape = fitOnce(picture, next, colour);
        const double moved = distance(shape.circle.centre, next.circle.centre) +
                             std::abs(shape.circle.radius - next.circle.radius);
        if (moved < (iteration == 0 ? 0.1 : 0.25) * shape.circle.radius ||
            shape.circle.radius < minRadius / 2)
            break;
        if (guess.mustBeRound && shape.roundness - shape.spill < 0.15 * (iteration + 1) - 0.05)
            break;
        next.circle.centre = shape.circle.centre;
        next.circle.radius =
            std::lerp(guess.circle.radius, shape.circle.radius, std::min(2 * guess.radiusSpread + 0.2, 1.0));
    }
    return shape;
}

CameraPoint centreOfStreak(const Picture& picture, const Shape& shape, CameraPoint travel)
{
    const CameraPoint centre = shape.circle.centre;
    const double radius = shape.circle.radius;
    const double weight = ramp(length(travel) / radius, 0.8, 1.5) * ramp(shape.roundness, 0.95, 0.75);
    if (weight == 0)
        return centre;
    const CameraPoint ahead = travel / length(travel);
    const CameraPoint across = CameraPoint{-ahead.y, ahead.x} * radius;
    const double spacing = (1.5 * radius + 0.8 * length(travel)) / samplesEachWay;
    const auto pointAt = [&](int i) { return centre + ahead * (i * spacing); };
    const auto colourAt = [&](int i) { return colourAcross(picture, shape.colour, pointAt(i), across); };

    const double level = 0.5 * std::max({colourAt(-2), colourAt(0), colourAt(2)});
    const auto endTowards = [&](int direction) -> std::optional<double> {
        for (int i = 2 * direction; std::abs(i) < samplesEachWay && inPicture(picture, pointAt(i));
             i += direction)
            if (colourAt(i) < level && colourAt(i + direction) < level)
                return i * spacing;
        return std::nullopt;
    };
    const auto back = endTowards(-1);
    const auto front = endTowards(1);
    const bool isStreak =
        back && front && *front - *back > 1.6 * radius && *front - *back < 2 * radius + length(travel);
    return isStreak ? centre + ahead * (weight * (*back + *front) / 2) : centre;
}

} // namespace curio::vision
