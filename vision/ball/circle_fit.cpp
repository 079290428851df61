#include "vision/ball/circle_fit.h"

#include "vision/ball/lanes.h"

#include <opencv2/core.hpp>
#include <opencv2/core/matx.hpp>

#include <optional>

namespace curio::vision {

namespace {

/// One edge for each ray. A ray without one has it far away, where it agrees with no circle.
struct Points {
    PerRay<float> x;
    PerRay<float> y;

    CameraPoint operator[](int ray) const { return {x[ray % rayCount], y[ray % rayCount]}; }
};

constexpr float farAway = 1e5F;

struct Evidence {
    Points colourEnds;
    Points steps;
    FitHints hints;

    /// Pixels from the circle within which an edge is on it: a little for the ball, a little for the pixels.
    float tolerance(const Circle& circle) const
    {
        return static_cast<float>(0.07 * circle.radius + 0.8 + hints.blur);
    }
};

Evidence gather(const RayEdges& edges, const FitHints& hints)
{
    const Compass& rays = compass();
    Evidence evidence{.hints = hints};
    for (int ray = 0; ray < rayCount; ++ray) {
        const bool runsOn = !edges.colourEnds[ray] && edges.colourEnd[ray] > hints.radius;
        const float end = runsOn ? farAway : edges.colourEnd[ray];
        const float step = edges.step[ray] > 0 ? edges.step[ray] : farAway;
        evidence.colourEnds.x[ray] = end * rays.x[ray];
        evidence.colourEnds.y[ray] = end * rays.y[ray];
        evidence.steps.x[ray] = step * rays.x[ray];
        evidence.steps.y[ray] = step * rays.y[ray];
    }
    return evidence;
}

/// How far each point is outside the circle, in tolerances. True near the circle, and needs no square root.
PerRay<float> misses(const Points& points, const Circle& circle, float tolerance)
{
    const auto centreX = static_cast<float>(circle.centre.x);
    const auto centreY = static_cast<float>(circle.centre.y);
    const auto radius = static_cast<float>(circle.radius);
    const float scale = 1 / (2 * radius * tolerance);
    PerRay<float> result;
    for (int ray = 0; ray < rayCount; ++ray) {
        const float x = points.x[ray] - centreX;
        const float y = points.y[ray] - centreY;
        result[ray] = (x * x + y * y - radius * radius) * scale;
    }
    return result;
}

double merit(const Evidence& evidence, const Circle& circle)
{
    const float tolerance = evidence.tolerance(circle);
    const PerRay<float> ends = misses(evidence.colourEnds, circle, tolerance);
    const PerRay<float> steps = misses(evidence.steps, circle, tolerance);
    Lanes votes = all(0);
    for (int ray = 0; ray < rayCount; ray += laneCount) {
        const Lanes vote = cv::v_max(closeness(load(ends[ray])), closeness(load(steps[ray])));
        const Lanes spill = (all(1) - vote) * clamped(load(ends[ray]) - all(1), 0, 1);
        votes = votes + vote - all(0.5F) * spill;
    }
    const double offSize = (circle.radius / evidence.hints.radius - 1) / evidence.hints.radiusSpread;
    return cv::v_reduce_sum(votes) - offSize * offSize;
}

std::optional<Circle> circleThrough(CameraPoint a, CameraPoint b, CameraPoint c)
{
    const CameraPoint p = b - a;
    const CameraPoint q = c - a;
    const double twiceCross = 2 * (p.x * q.y - p.y * q.x);
    if (std::abs(twiceCross) < 1)
        return std::nullopt;
    const CameraPoint toCentre =
        CameraPoint{q.y * dot(p, p) - p.y * dot(q, q), p.x * dot(q, q) - q.x * dot(p, p)} / twiceCross;
    return Circle{a + toCentre, length(toCentre)};
}

/// Tries circles through three edges: far apart for accuracy, and close together for a half-hidden ball.
Circle likeliestCircle(const Evidence& evidence)
{
    const double radius = evidence.hints.radius;
    Circle best{{}, radius};
    double bestMerit = merit(evidence, best);
    for (const Points* points : {&evidence.colourEnds, &evidence.steps})
        for (const int apart : {rayCount / 3, rayCount / 6})
            for (int ray = 0; ray < rayCount; ray += 3) {
                const auto circle =
                    circleThrough((*points)[ray], (*points)[ray + apart], (*points)[ray + 2 * apart]);
                if (!circle || circle->radius < 0.5 * radius || circle->radius > 1.8 * radius ||
                    length(circle->centre) > 0.8 * circle->radius)
                    continue;
                if (const double tried = merit(evidence, *circle); tried > bestMerit) {
                    best = *circle;
                    bestMerit = tried;
                }
            }
    return best;
}

/// One step of least squares, in which edges count for less the further they are from the circle.
Circle polished(const Evidence& evidence, const Circle& circle)
{
    const float tolerance = 1.3F * evidence.tolerance(circle);
    // Damping keeps a short arc, which many circles fit, from throwing the circle about.
    cv::Matx33d normal = cv::Matx33d::eye() * 0.5;
    cv::Vec3d pull;
    for (const Points* points : {&evidence.colourEnds, &evidence.steps}) {
        const PerRay<float> miss = misses(*points, circle, tolerance);
        for (int ray = 0; ray < rayCount; ++ray) {
            if (std::abs(miss[ray]) >= 1)
                continue;
            const double weight = std::pow(1.0 - miss[ray] * miss[ray], 2);
            const CameraPoint outwards = ((*points)[ray] - circle.centre) / circle.radius;
            const cv::Vec3d slope(outwards.x, outwards.y, 1);
            normal += (weight * slope) * slope.t();
            pull += slope * (weight * miss[ray] * tolerance);
        }
    }
    const cv::Vec3d move = normal.solve(pull, cv::DECOMP_LU);
    return {circle.centre + CameraPoint{move[0], move[1]}, std::max(circle.radius + move[2], 1.0)};
}

/// The side of a box crosses a circle, where the rim of a ball follows it from one ray to the next.
CircleFit judged(const Evidence& evidence, const Circle& circle)
{
    constexpr float steepest = 0.6F; ///< tolerances from one ray to the next
    const float tolerance = evidence.tolerance(circle);
    const PerRay<float> ends = misses(evidence.colourEnds, circle, tolerance);
    const PerRay<float> steps = misses(evidence.steps, circle, tolerance);
    const auto nearest = [&](int ray) {
        ray %= rayCount;
        return std::abs(ends[ray]) < std::abs(steps[ray]) ? ends[ray] : steps[ray];
    };
    CircleFit fit{circle};
    for (int ray = 0; ray < rayCount; ++ray) {
        const float miss = nearest(ray);
        const float next = nearest(ray + 1);
        fit.onRim[ray] = std::abs(miss) < 1 && std::abs(next) < 1 && std::abs(next - miss) < steepest;
        fit.runsOn[ray] = ends[ray] > 1.5F;
    }
    return fit;
}

} // namespace

CircleFit fitCircle(const RayEdges& edges, const FitHints& hints)
{
    const Evidence evidence = gather(edges, hints);
    Circle circle = likeliestCircle(evidence);
    for (int round = 0; round < 2; ++round)
        circle = polished(evidence, circle);
    return judged(evidence, circle);
}

} // namespace curio::vision
