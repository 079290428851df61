#include "vision/ball/detect/circle_fit.h"

#include "vision/ball/detect/simd.h"

#include <opencv2/core.hpp>

#include <optional>

namespace curio::vision {

namespace {

/// A ray without an edge has its point this far out, where it lies on no circle.
constexpr float farAway = 1e5F;

struct EdgePoints {
    RayPoints colourEnds;
    RayPoints steps;
    FitPrior prior;

    /// Pixels from the circle within which an edge is on it: a little for the ball, a little for the pixels.
    float tolerance(const Circle& circle) const
    {
        return static_cast<float>(0.07 * circle.radius + 0.8 + prior.blur);
    }
};

EdgePoints edgePointsOf(const RayEdges& edges, const FitPrior& prior)
{
    const RayPoints& rays = rayDirections();
    EdgePoints edgePoints{.prior = prior};
    for (int ray = 0; ray < rayCount; ++ray) {
        const bool overruns = !edges.colourEnds[ray] && edges.colourEnd[ray] > prior.radius;
        const float end = overruns ? farAway : edges.colourEnd[ray];
        const float step = edges.step[ray] > 0 ? edges.step[ray] : farAway;
        edgePoints.colourEnds.x[ray] = end * rays.x[ray];
        edgePoints.colourEnds.y[ray] = end * rays.y[ray];
        edgePoints.steps.x[ray] = step * rays.x[ray];
        edgePoints.steps.y[ray] = step * rays.y[ray];
    }
    return edgePoints;
}

/// How far each point is outside the circle, in tolerances. Accurate only near the circle, but needs no
/// square root.
PerRay<float> residuals(const RayPoints& points, const Circle& circle, float tolerance)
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

double consensus(const EdgePoints& edgePoints, const Circle& circle)
{
    const float tolerance = edgePoints.tolerance(circle);
    const PerRay<float> ends = residuals(edgePoints.colourEnds, circle, tolerance);
    const PerRay<float> steps = residuals(edgePoints.steps, circle, tolerance);
    Float4 votes = splat(0);
    for (int ray = 0; ray < rayCount; ray += laneCount) {
        const Float4 vote = cv::v_max(closeness(load(ends[ray])), closeness(load(steps[ray])));
        const Float4 spill = (splat(1) - vote) * clamped(load(ends[ray]) - splat(1), 0, 1);
        votes = votes + vote - splat(0.5F) * spill;
    }
    const double radiusError = (circle.radius / edgePoints.prior.radius - 1) / edgePoints.prior.radiusSpread;
    return cv::v_reduce_sum(votes) - radiusError * radiusError;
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
Circle bestCircle(const EdgePoints& edgePoints)
{
    const double radius = edgePoints.prior.radius;
    Circle best{{}, radius};
    double bestConsensus = consensus(edgePoints, best);
    for (const RayPoints* points : {&edgePoints.colourEnds, &edgePoints.steps})
        for (const int spacing : {rayCount / 3, rayCount / 6})
            for (int ray = 0; ray < rayCount; ray += 3) {
                const auto circle =
                    circleThrough((*points)[ray], (*points)[ray + spacing], (*points)[ray + 2 * spacing]);
                if (!circle || circle->radius < 0.5 * radius || circle->radius > 1.8 * radius ||
                    length(circle->centre) > 0.8 * circle->radius)
                    continue;
                if (const double votes = consensus(edgePoints, *circle); votes > bestConsensus) {
                    best = *circle;
                    bestConsensus = votes;
                }
            }
    return best;
}

/// One step of least squares, with Tukey's weights: distant edges count for less.
Circle refined(const EdgePoints& edgePoints, const Circle& circle)
{
    const float tolerance = 1.3F * edgePoints.tolerance(circle);
    // Damping keeps the step small for a short arc, which many circles fit.
    cv::Matx33d normal = cv::Matx33d::eye() * 0.5;
    cv::Vec3d gradient;
    for (const RayPoints* points : {&edgePoints.colourEnds, &edgePoints.steps}) {
        const PerRay<float> residual = residuals(*points, circle, tolerance);
        for (int ray = 0; ray < rayCount; ++ray) {
            if (std::abs(residual[ray]) >= 1)
                continue;
            const double weight = std::pow(1.0 - residual[ray] * residual[ray], 2);
            const CameraPoint outwards = ((*points)[ray] - circle.centre) / circle.radius;
            const cv::Vec3d slope(outwards.x, outwards.y, 1);
            normal += (weight * slope) * slope.t();
            gradient += slope * (weight * residual[ray] * tolerance);
        }
    }
    const cv::Vec3d move = normal.solve(gradient, cv::DECOMP_LU);
    return {circle.centre + CameraPoint{move[0], move[1]}, std::max(circle.radius + move[2], 1.0)};
}

/// The side of a box only crosses a circle, whereas the rim of a ball follows it from one ray to the next.
CircleFit withInliers(const EdgePoints& edgePoints, const Circle& circle)
{
    constexpr float maxSlope = 0.6F; ///< tolerances from one ray to the next
    const float tolerance = edgePoints.tolerance(circle);
    const PerRay<float> ends = residuals(edgePoints.colourEnds, circle, tolerance);
    const PerRay<float> steps = residuals(edgePoints.steps, circle, tolerance);
    const auto nearest = [&](int ray) {
        ray %= rayCount;
        return std::abs(ends[ray]) < std::abs(steps[ray]) ? ends[ray] : steps[ray];
    };
    CircleFit fit{circle};
    for (int ray = 0; ray < rayCount; ++ray) {
        const float residual = nearest(ray);
        const float next = nearest(ray + 1);
        fit.onRim[ray] = std::abs(residual) < 1 && std::abs(next) < 1 && std::abs(next - residual) < maxSlope;
        fit.overruns[ray] = ends[ray] > 1.5F;
    }
    return fit;
}

} // namespace

CircleFit fitCircle(const RayEdges& edges, const FitPrior& prior)
{
    const EdgePoints edgePoints = edgePointsOf(edges, prior);
    Circle circle = bestCircle(edgePoints);
    for (int iteration = 0; iteration < 2; ++iteration)
        circle = refined(edgePoints, circle);
    return withInliers(edgePoints, circle);
}

} // namespace curio::vision
