#include "vision/ball/detect/rays.h"

#include "vision/ball/detect/simd.h"
#include "vision/ball/soft_threshold.h"

#include <algorithm>
#include <numbers>

namespace curio::vision {

namespace {

// Each ray is sampled at even spacing. Distances are in radii of the guess.
constexpr int sampleCount = 28;
constexpr float firstDistance = 0.22F;
constexpr float sampleSpacing = 0.06F;
constexpr int insideSamples = 10; ///< these lie well inside a good guess
constexpr int outsideFrom = 18;   ///< and from here on, well outside

constexpr float shadowLimit = 60; ///< Y levels; the shaded side is compensated for, but black is not

/// With more of the colour than this outside the guess, the background has to be suppressed.
constexpr float maxPlainSurround = 0.25F;

/// By distance and then by ray, so that neighbouring rays can be processed together.
using Samples = std::array<PerRay<float>, sampleCount>;

struct PolarPatch {
    Samples y, u, v;
};

constexpr float distanceOf(float i)
{
    return firstDistance + sampleSpacing * i;
}

void samplePatch(const Picture& picture, const Circle& guess, PolarPatch& patch)
{
    const RayPoints& rays = rayDirections();
    const Float4 centreX = splat(guess.centre.x + 0.5);
    const Float4 centreY = splat(guess.centre.y + 0.5);
    const int black = blackLevel(picture.matrix);
    for (int i = 0; i < sampleCount; ++i) {
        const double distance = guess.radius * distanceOf(i);
        PerRay<int> xs;
        PerRay<int> ys;
        for (int ray = 0; ray < rayCount; ray += laneCount) {
            const Float4 x = centreX + splat(distance / picture.pixelAspect) * load(rays.x[ray]);
            const Float4 y = centreY + splat(distance) * load(rays.y[ray]);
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
            patch.y[i][ray] = y[ray] - black;
            patch.u[i][ray] = u[ray] - neutralChroma;
            patch.v[i][ray] = v[ray] - neutralChroma;
        }
    }
}

/// How much of the colour each sample has, from 0 to 1. Measuring against the object's own colour, not the
/// colour model, separates a red ball from the hand around it, and joins a face to its neck.
void measureMembership(const PolarPatch& patch, YuvColour colour, Samples& membership)
{
    constexpr float hueWidth = 0.55F; ///< the tangent of the hue difference at which membership is 0
    constexpr float hueNoise = 4;     ///< U and V levels
    const float chroma = std::max(colour.chroma(), 1.F);
    const Float4 cosine = splat(colour.u / chroma);
    const Float4 sine = splat(colour.v / chroma);
    for (int i = 0; i < sampleCount; ++i)
        for (int ray = 0; ray < rayCount; ray += laneCount) {
            const Float4 u = load(patch.u[i][ray]);
            const Float4 v = load(patch.v[i][ray]);
            const Float4 along = cv::v_max(u * cosine + v * sine, splat(0));
            const Float4 inHue =
                closeness((v * cosine - u * sine) / (splat(hueWidth) * along + splat(hueNoise)));
            const Float4 luma =
                clamped(load(patch.y[i][ray]), 0, std::max(colour.y, 0.F)) + splat(shadowLimit);
            const Float4 strength = along * splat((colour.y + shadowLimit) / chroma) / luma;
            store(membership[i][ray], cv::v_min(strength, splat(1)) * inHue * inHue);
        }
}

float meanOf(const Samples& samples, int from, int to)
{
    PerRay<float> sums{};
    for (int i = from; i < to; ++i)
        for (int ray = 0; ray < rayCount; ++ray)
            sums[ray] += samples[i][ray];
    float sum = 0;
    for (const float part : sums)
        sum += part;
    return sum / (rayCount * (to - from));
}

/// Grass behind a tennis ball, or a hand round a red one, is close to the ball's colour. This measures the
/// colour outside, and lowers each sample's membership by how near it is to that.
void suppressBackground(const PolarPatch& patch, YuvColour colour, Samples& membership)
{
    const auto tintAt = [&](int i, int ray) {
        const Float4 luma = cv::v_max(load(patch.y[i][ray]), splat(0)) + splat(shadowLimit);
        return std::pair(load(patch.u[i][ray]) / luma, load(patch.v[i][ray]) / luma);
    };
    Float4 sumU = splat(0);
    Float4 sumV = splat(0);
    Float4 weights = splat(1e-3F);
    for (int i = outsideFrom; i < sampleCount; ++i)
        for (int ray = 0; ray < rayCount; ray += laneCount) {
            const auto [u, v] = tintAt(i, ray);
            const Float4 weight = load(membership[i][ray]);
            sumU = sumU + u * weight;
            sumV = sumV + v * weight;
            weights = weights + weight;
        }
    const cv::Point2f background =
        cv::Point2f(cv::v_reduce_sum(sumU), cv::v_reduce_sum(sumV)) / cv::v_reduce_sum(weights);
    const cv::Point2f ball = cv::Point2f(colour.u, colour.v) / (std::max(colour.y, 0.F) + shadowLimit);
    const cv::Point2f difference = ball - background;
    const double distinctness = ramp(cv::norm(difference) / (cv::norm(ball) + 1e-3), 0.1, 0.25);
    if (distinctness == 0)
        return;
    const cv::Point2f towardsBall = difference * (1.5 / difference.dot(difference));
    for (int i = 0; i < sampleCount; ++i)
        for (int ray = 0; ray < rayCount; ray += laneCount) {
            const auto [u, v] = tintAt(i, ray);
            const Float4 projection = (u - splat(background.x)) * splat(towardsBall.x) +
                                      (v - splat(background.y)) * splat(towardsBall.y);
            store(membership[i][ray], load(membership[i][ray]) *
                                          clamped(projection + splat(1 - distinctness), 1 - distinctness, 1));
        }
}

/// The colour ends where most of it lies behind and least ahead. Unlike a first crossing, that is robust to a
/// highlight, a seam or a logo.
void findColourEnds(const Samples& membership, float radius, RayEdges& edges)
{
    const auto level =
        static_cast<float>(std::max((edges.fill + std::min(edges.surround, 0.6 * edges.fill)) / 2, 0.1));
    PerRay<float> lastIndices;
    for (int ray = 0; ray < rayCount; ray += laneCount) {
        Float4 sum = splat(0);
        Float4 maxSum = splat(0);
        Float4 last = splat(-1);
        for (int i = 0; i < sampleCount; ++i) {
            const Float4 excess = load(membership[i][ray]) - splat(level);
            // A gap costs less near the middle, where highlights are.
            sum = sum + (i < insideSamples ? cv::v_max(excess, splat(0.3F) * excess) : excess);
            last = cv::v_select(sum > maxSum, splat(i), last);
            maxSum = cv::v_max(maxSum, sum);
        }
        store(lastIndices[ray], last);
    }
    for (int ray = 0; ray < rayCount; ++ray) {
        const auto last = static_cast<int>(lastIndices[ray]);
        edges.colourEnds[ray] = last >= 0 && last < sampleCount - 2;
        float between = 0;
        if (edges.colourEnds[ray])
            between = (membership[last][ray] - level) /
                      std::max(membership[last][ray] - membership[last + 1][ray], 0.01F);
        edges.colourEnd[ray] = radius * distanceOf(last + between);
    }
}

void measureGradient(const PolarPatch& patch, Samples& gradient)
{
    gradient.front().fill(0);
    gradient.back().fill(0);
    for (int i = 1; i < sampleCount - 1; ++i)
        for (int ray = 0; ray < rayCount; ++ray)
            gradient[i][ray] = std::abs(patch.y[i + 1][ray] - patch.y[i - 1][ray]) +
                               std::abs(patch.u[i + 1][ray] - patch.u[i - 1][ray]) +
                               std::abs(patch.v[i + 1][ray] - patch.v[i - 1][ray]);
}

/// The offset from the middle value of the top of a parabola through three values.
float peakOffset(float before, float peak, float after)
{
    return 0.5F * (after - before) / (2 * peak - before - after);
}

/// On each ray, the clearest step near the guessed rim that has the colour just inside it.
void findSteps(const Samples& gradient, const Samples& membership, float radius, RayEdges& edges)
{
    constexpr int nearest = 5;
    constexpr int farthest = 23;
    constexpr float clearStep = 12; ///< levels; a stronger step is hardly more likely to be the rim
    const float noise = 3 + 0.5F * std::min(meanOf(gradient, 1, insideSamples), 16.F);
    for (int ray = 0; ray < rayCount; ray += laneCount) {
        Float4 best = splat(0.1F);
        Float4 bestIndex = splat(0);
        for (int i = nearest; i <= farthest; ++i) {
            const auto gradientAt = [&](int offset) { return load(gradient[i + offset][ray]); };
            // Shading has a steady gradient, so only the excess over the gradient inside counts.
            const Float4 height =
                cv::v_max(gradientAt(0) - cv::v_min(gradientAt(-2), gradientAt(-3)) - splat(noise), splat(0));
            const Float4 colourInside = cv::v_min(splat(2) * load(membership[i - 3][ray]), splat(1));
            const float offRim = (distanceOf(i) - 1) / 0.35F;
            const Float4 score =
                height * colourInside / ((height + splat(clearStep)) * splat(1 + offRim * offRim));
            const Float4 better =
                (score > best) & (gradientAt(0) >= gradientAt(-1)) & (gradientAt(0) > gradientAt(1));
            best = cv::v_select(better, score, best);
            bestIndex = cv::v_select(better, splat(i), bestIndex);
        }
        store(edges.step[ray], bestIndex);
    }
    for (int ray = 0; ray < rayCount; ++ray)
        if (const auto i = static_cast<int>(edges.step[ray]); i > 0)
            edges.step[ray] = radius * distanceOf(i + peakOffset(gradient[i - 1][ray], gradient[i][ray],
                                                                 gradient[i + 1][ray]));
}

} // namespace

const RayPoints& rayDirections()
{
    static const RayPoints rays = [] {
        RayPoints directions{};
        for (int ray = 0; ray < rayCount; ++ray) {
            const float angle = 2 * std::numbers::pi_v<float> * ray / rayCount;
            directions.x[ray] = std::cos(angle);
            directions.y[ray] = std::sin(angle);
        }
        return directions;
    }();
    return rays;
}

RayEdges castRays(const Picture& picture, const Circle& guess, YuvColour colour)
{
    PolarPatch patch;
    Samples membership;
    Samples gradient;
    samplePatch(picture, guess, patch);
    measureMembership(patch, colour, membership);
    if (meanOf(membership, outsideFrom, sampleCount) > maxPlainSurround)
        suppressBackground(patch, colour, membership);
    measureGradient(patch, gradient);

    RayEdges edges;
    edges.fill = meanOf(membership, 0, insideSamples);
    edges.surround = meanOf(membership, outsideFrom, sampleCount);
    findColourEnds(membership, static_cast<float>(guess.radius), edges);
    findSteps(gradient, membership, static_cast<float>(guess.radius), edges);
    return edges;
}

} // namespace curio::vision
