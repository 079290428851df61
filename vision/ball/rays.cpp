#include "vision/ball/rays.h"

#include <algorithm>
#include <numbers>

namespace curio::vision {

namespace {

// Each ray is sampled at even stops. Distances are in radii of the guess.
constexpr int stopCount = 28;
constexpr float firstStop = 0.22F;
constexpr float stopSpacing = 0.06F;
constexpr int insideStops = 10; ///< these lie well inside a good guess
constexpr int outsideFrom = 18; ///< and from here on, well outside

/// Stop by stop, so that the same work on all rays is a loop the compiler can vectorise.
using Samples = std::array<PerRay<float>, stopCount>;

struct Patch {
    Samples y, u, v;
};

constexpr float distanceOf(float stop)
{
    return firstStop + stopSpacing * stop;
}

void sample(const Picture& picture, const Circle& guess, Patch& patch)
{
    const Compass& rays = compass();
    const auto centreX = static_cast<float>(guess.centre.x + 0.5);
    const auto centreY = static_cast<float>(guess.centre.y + 0.5);
    const int black = blackLevel(picture.matrix);
    for (int stop = 0; stop < stopCount; ++stop) {
        const auto down = static_cast<float>(guess.radius * distanceOf(stop));
        const auto across = static_cast<float>(down / picture.pixelAspect);
        PerRay<int> xs;
        PerRay<int> ys;
        for (int ray = 0; ray < rayCount; ++ray) {
            xs[ray] = std::clamp(static_cast<int>(centreX + across * rays.x[ray]), 0, picture.size.width - 1);
            ys[ray] = std::clamp(static_cast<int>(centreY + down * rays.y[ray]), 0, picture.size.height - 1);
        }
        for (int ray = 0; ray < rayCount; ++ray) {
            patch.y[stop][ray] = picture.y.row(ys[ray])[xs[ray]] - black;
            patch.u[stop][ray] = picture.u.row(ys[ray] >> 1)[xs[ray] >> 1] - neutralChroma;
            patch.v[stop][ray] = picture.v.row(ys[ray] >> 1)[xs[ray] >> 1] - neutralChroma;
        }
    }
}

/// How much of the shade each sample holds, from 0 to 1. Measuring against the thing's own shade, not the
/// ball's table, parts a red ball from the hand around it, and shows a face with its neck.
void measureShade(const Patch& patch, Shade shade, Samples& held)
{
    constexpr float hueWidth = 0.55F; ///< the tangent of the turn at which nothing is left
    constexpr float hueNoise = 4;     ///< U and V levels
    constexpr float shadowLimit = 60; ///< Y levels; the shaded side is made up for, but black is not
    const float saturation = std::max(shade.saturation(), 1.F);
    const float cosine = shade.u / saturation;
    const float sine = shade.v / saturation;
    for (int stop = 0; stop < stopCount; ++stop)
        for (int ray = 0; ray < rayCount; ++ray) {
            const float u = patch.u[stop][ray];
            const float v = patch.v[stop][ray];
            const float along = std::max(u * cosine + v * sine, 0.F);
            const float offHue = (v * cosine - u * sine) / (hueWidth * along + hueNoise);
            const float inHue = std::max(1 - offHue * offHue, 0.F);
            const float shadow = std::max((shade.y + shadowLimit) / (patch.y[stop][ray] + shadowLimit), 1.F);
            held[stop][ray] = std::min(along * shadow / saturation, 1.F) * inHue * inHue;
        }
}

float meanOf(const Samples& samples, int fromStop, int toStop)
{
    PerRay<float> sums{};
    for (int stop = fromStop; stop < toStop; ++stop)
        for (int ray = 0; ray < rayCount; ++ray)
            sums[ray] += samples[stop][ray];
    float sum = 0;
    for (const float part : sums)
        sum += part;
    return sum / (rayCount * (toStop - fromStop));
}

/// The colour ends where most of it lies behind and least ahead. Unlike a first crossing, that steps over a
/// highlight, a seam or a logo.
void findColourEnds(const Samples& held, float radius, RayEdges& edges)
{
    const auto level =
        static_cast<float>(std::max((edges.fill + std::min(edges.surround, 0.6 * edges.fill)) / 2, 0.1));
    for (int ray = 0; ray < rayCount; ++ray) {
        float gathered = 0;
        float most = 0;
        int last = -1;
        for (int stop = 0; stop < stopCount; ++stop) {
            const float excess = held[stop][ray] - level;
            // A gap costs less near the middle, where highlights are.
            gathered += excess < 0 && stop < insideStops ? 0.3F * excess : excess;
            last = gathered > most ? stop : last;
            most = std::max(most, gathered);
        }
        edges.colourEnds[ray] = last >= 0 && last < stopCount - 2;
        float between = 0;
        if (edges.colourEnds[ray])
            between = (held[last][ray] - level) / std::max(held[last][ray] - held[last + 1][ray], 0.01F);
        edges.colourEnd[ray] = radius * distanceOf(last + between);
    }
}

/// How much the picture changes across each stop.
void measureChange(const Patch& patch, Samples& change)
{
    change.front().fill(0);
    change.back().fill(0);
    for (int stop = 1; stop < stopCount - 1; ++stop)
        for (int ray = 0; ray < rayCount; ++ray)
            change[stop][ray] = std::abs(patch.y[stop + 1][ray] - patch.y[stop - 1][ray]) +
                                std::abs(patch.u[stop + 1][ray] - patch.u[stop - 1][ray]) +
                                std::abs(patch.v[stop + 1][ray] - patch.v[stop - 1][ray]);
}

/// On each ray, the clearest step near the guessed rim that has the colour just inside it.
void findSteps(const Samples& change, const Samples& held, float radius, RayEdges& edges)
{
    constexpr int nearest = 5;
    constexpr int farthest = 23;
    constexpr float clearStep = 12; ///< levels; a stronger step is hardly more likely to be the rim
    const float noise = 3 + 0.5F * std::min(meanOf(change, 1, insideStops), 16.F);
    for (int ray = 0; ray < rayCount; ++ray) {
        float best = 0.1F;
        for (int stop = nearest; stop <= farthest; ++stop) {
            const float before = change[stop - 1][ray];
            const float here = change[stop][ray];
            const float after = change[stop + 1][ray];
            // Shading changes steadily, so only what stands above the change inside counts.
            const float height = here - std::min(change[stop - 2][ray], change[stop - 3][ray]) - noise;
            if (height <= 0 || here < before || here <= after)
                continue;
            const float offRim = (distanceOf(stop) - 1) / 0.35F;
            const float merit = height / (height + clearStep) * std::min(2 * held[stop - 3][ray], 1.F) /
                                (1 + offRim * offRim);
            if (merit <= best)
                continue;
            best = merit;
            edges.step[ray] =
                radius * distanceOf(stop + 0.5F * (after - before) / (2 * here - before - after));
        }
    }
}

} // namespace

const Compass& compass()
{
    static const Compass rays = [] {
        Compass made{};
        for (int ray = 0; ray < rayCount; ++ray) {
            const float angle = 2 * std::numbers::pi_v<float> * ray / rayCount;
            made.x[ray] = std::cos(angle);
            made.y[ray] = std::sin(angle);
        }
        return made;
    }();
    return rays;
}

RayEdges castRays(const Picture& picture, const Circle& guess, Shade shade)
{
    Patch patch;
    Samples held;
    Samples change;
    sample(picture, guess, patch);
    measureShade(patch, shade, held);
    measureChange(patch, change);

    RayEdges edges;
    edges.fill = meanOf(held, 0, insideStops);
    edges.surround = meanOf(held, outsideFrom, stopCount);
    findColourEnds(held, static_cast<float>(guess.radius), edges);
    findSteps(change, held, static_cast<float>(guess.radius), edges);
    return edges;
}

} // namespace curio::vision
