#include "vision/ball/rays.h"

#include "vision/ball/curves.h"
#include "vision/ball/lanes.h"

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

constexpr float shadowLimit = 60; ///< Y levels; the shaded side is made up for, but black is not

/// With this much of the shade outside the guess, the backdrop has to be told from the ball.
constexpr float crowdedSurround = 0.25F;

/// Stop by stop, so that neighbouring rays can be worked on together.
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
    const Lanes centreX = all(guess.centre.x + 0.5);
    const Lanes centreY = all(guess.centre.y + 0.5);
    const int black = blackLevel(picture.matrix);
    for (int stop = 0; stop < stopCount; ++stop) {
        const double out = guess.radius * distanceOf(stop);
        PerRay<int> xs;
        PerRay<int> ys;
        for (int ray = 0; ray < rayCount; ray += laneCount) {
            const Lanes x = centreX + all(out / picture.pixelAspect) * load(rays.x[ray]);
            const Lanes y = centreY + all(out) * load(rays.y[ray]);
            cv::v_store(&xs[ray], cv::v_trunc(clamped(x, 0, picture.size.width - 1)));
            cv::v_store(&ys[ray], cv::v_trunc(clamped(y, 0, picture.size.height - 1)));
        }
        PerRay<int> y;
        PerRay<int> u;
        PerRay<int> v;
        for (int ray = 0; ray < rayCount; ++ray) {
            y[ray] = picture.y.row(ys[ray])[xs[ray]];
            u[ray] = picture.u.row(ys[ray] >> 1)[xs[ray] >> 1];
            v[ray] = picture.v.row(ys[ray] >> 1)[xs[ray] >> 1];
        }
        for (int ray = 0; ray < rayCount; ++ray) {
            patch.y[stop][ray] = y[ray] - black;
            patch.u[stop][ray] = u[ray] - neutralChroma;
            patch.v[stop][ray] = v[ray] - neutralChroma;
        }
    }
}

/// How much of the shade each sample holds, from 0 to 1. Measuring against the thing's own shade, not the
/// ball's table, parts a red ball from the hand around it, and shows a face with its neck.
void measureShade(const Patch& patch, Shade shade, Samples& held)
{
    constexpr float hueWidth = 0.55F; ///< the tangent of the turn at which nothing is left
    constexpr float hueNoise = 4;     ///< U and V levels
    const float saturation = std::max(shade.saturation(), 1.F);
    const Lanes cosine = all(shade.u / saturation);
    const Lanes sine = all(shade.v / saturation);
    for (int stop = 0; stop < stopCount; ++stop)
        for (int ray = 0; ray < rayCount; ray += laneCount) {
            const Lanes u = load(patch.u[stop][ray]);
            const Lanes v = load(patch.v[stop][ray]);
            const Lanes along = cv::v_max(u * cosine + v * sine, all(0));
            const Lanes inHue = closeness((v * cosine - u * sine) / (all(hueWidth) * along + all(hueNoise)));
            const Lanes lit = clamped(load(patch.y[stop][ray]), 0, std::max(shade.y, 0.F)) + all(shadowLimit);
            const Lanes strength = along * all((shade.y + shadowLimit) / saturation) / lit;
            store(held[stop][ray], cv::v_min(strength, all(1)) * inHue * inHue);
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

/// Grass behind a tennis ball, or a hand round a red one, holds much of the ball's shade without being it.
/// This measures what lies outside, and takes from each sample as much as it leans that way.
void discountBackdrop(const Patch& patch, Shade shade, Samples& held)
{
    const auto tintAt = [&](int stop, int ray) {
        const Lanes lit = cv::v_max(load(patch.y[stop][ray]), all(0)) + all(shadowLimit);
        return std::pair(load(patch.u[stop][ray]) / lit, load(patch.v[stop][ray]) / lit);
    };
    Lanes sumU = all(0);
    Lanes sumV = all(0);
    Lanes weights = all(1e-3F);
    for (int stop = outsideFrom; stop < stopCount; ++stop)
        for (int ray = 0; ray < rayCount; ray += laneCount) {
            const auto [u, v] = tintAt(stop, ray);
            const Lanes weight = load(held[stop][ray]);
            sumU = sumU + u * weight;
            sumV = sumV + v * weight;
            weights = weights + weight;
        }
    const cv::Point2f backdrop =
        cv::Point2f(cv::v_reduce_sum(sumU), cv::v_reduce_sum(sumV)) / cv::v_reduce_sum(weights);
    const cv::Point2f ball = cv::Point2f(shade.u, shade.v) / (std::max(shade.y, 0.F) + shadowLimit);
    const cv::Point2f apart = ball - backdrop;
    const double distinctness = ramp(cv::norm(apart) / (cv::norm(ball) + 1e-3), 0.1, 0.25);
    if (distinctness == 0)
        return;
    const cv::Point2f towardsBall = apart * (1.5 / apart.dot(apart));
    for (int stop = 0; stop < stopCount; ++stop)
        for (int ray = 0; ray < rayCount; ray += laneCount) {
            const auto [u, v] = tintAt(stop, ray);
            const Lanes lean =
                (u - all(backdrop.x)) * all(towardsBall.x) + (v - all(backdrop.y)) * all(towardsBall.y);
            store(held[stop][ray],
                  load(held[stop][ray]) * clamped(lean + all(1 - distinctness), 1 - distinctness, 1));
        }
}

/// The colour ends where most of it lies behind and least ahead. Unlike a first crossing, that steps over a
/// highlight, a seam or a logo.
void findColourEnds(const Samples& held, float radius, RayEdges& edges)
{
    const auto level =
        static_cast<float>(std::max((edges.fill + std::min(edges.surround, 0.6 * edges.fill)) / 2, 0.1));
    PerRay<float> lastStops;
    for (int ray = 0; ray < rayCount; ray += laneCount) {
        Lanes gathered = all(0);
        Lanes most = all(0);
        Lanes last = all(-1);
        for (int stop = 0; stop < stopCount; ++stop) {
            const Lanes excess = load(held[stop][ray]) - all(level);
            // A gap costs less near the middle, where highlights are.
            gathered = gathered + (stop < insideStops ? cv::v_max(excess, all(0.3F) * excess) : excess);
            last = cv::v_select(gathered > most, all(stop), last);
            most = cv::v_max(most, gathered);
        }
        store(lastStops[ray], last);
    }
    for (int ray = 0; ray < rayCount; ++ray) {
        const auto last = static_cast<int>(lastStops[ray]);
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

/// How far from the middle one the top of a parabola through three values lies.
float peakOffset(float before, float peak, float after)
{
    return 0.5F * (after - before) / (2 * peak - before - after);
}

/// On each ray, the clearest step near the guessed rim that has the colour just inside it.
void findSteps(const Samples& change, const Samples& held, float radius, RayEdges& edges)
{
    constexpr int nearest = 5;
    constexpr int farthest = 23;
    constexpr float clearStep = 12; ///< levels; a stronger step is hardly more likely to be the rim
    const float noise = 3 + 0.5F * std::min(meanOf(change, 1, insideStops), 16.F);
    for (int ray = 0; ray < rayCount; ray += laneCount) {
        Lanes best = all(0.1F);
        Lanes bestStop = all(0);
        for (int stop = nearest; stop <= farthest; ++stop) {
            const auto changeAt = [&](int offset) { return load(change[stop + offset][ray]); };
            // Shading changes steadily, so only what stands above the change inside counts.
            const Lanes height =
                cv::v_max(changeAt(0) - cv::v_min(changeAt(-2), changeAt(-3)) - all(noise), all(0));
            const Lanes colourInside = cv::v_min(all(2) * load(held[stop - 3][ray]), all(1));
            const float offRim = (distanceOf(stop) - 1) / 0.35F;
            const Lanes merit =
                height * colourInside / ((height + all(clearStep)) * all(1 + offRim * offRim));
            const Lanes better = (merit > best) & (changeAt(0) >= changeAt(-1)) & (changeAt(0) > changeAt(1));
            best = cv::v_select(better, merit, best);
            bestStop = cv::v_select(better, all(stop), bestStop);
        }
        store(edges.step[ray], bestStop);
    }
    for (int ray = 0; ray < rayCount; ++ray)
        if (const auto stop = static_cast<int>(edges.step[ray]); stop > 0)
            edges.step[ray] = radius * distanceOf(stop + peakOffset(change[stop - 1][ray], change[stop][ray],
                                                                    change[stop + 1][ray]));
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
    if (meanOf(held, outsideFrom, stopCount) > crowdedSurround)
        discountBackdrop(patch, shade, held);
    measureChange(patch, change);

    RayEdges edges;
    edges.fill = meanOf(held, 0, insideStops);
    edges.surround = meanOf(held, outsideFrom, stopCount);
    findColourEnds(held, static_cast<float>(guess.radius), edges);
    findSteps(change, held, static_cast<float>(guess.radius), edges);
    return edges;
}

} // namespace curio::vision
