#include "games/drive/track.h"

#include "ui/random.h"

#include <algorithm>

namespace curio::games::drive {

namespace {

constexpr double targetSpacing = 4;
constexpr double seaDistance = 66; // from the road
constexpr double treeDistance = 17;
constexpr double treeChance = 0.05;
constexpr int samplesPerSpan = 32;

/// A closed Catmull-Rom spline, sampled as a polyline.
std::vector<Vec2> sampleSpline(const std::vector<Vec2>& points)
{
    std::vector<Vec2> curve;
    const auto point = [&points](std::size_t index) {
        return points[(index + points.size() - 1) % points.size()];
    };
    for (std::size_t span = 0; span < points.size(); ++span) {
        const Vec2 from = point(span + 1);
        const Vec2 to = point(span + 2);
        const Vec2 startTangent = (to - point(span)) / 2;
        const Vec2 endTangent = (point(span + 3) - from) / 2;
        for (int sample = 0; sample < samplesPerSpan; ++sample) {
            const double t = 1.0 * sample / samplesPerSpan;
            curve.push_back(mix(from, to, t * t * (3 - 2 * t)) +
                            (startTangent * (1 - t) - endTangent * t) * (t * (1 - t)));
        }
    }
    curve.push_back(points.front());
    return curve;
}

Terrain terrainAround(const std::vector<Pose>& road, const HeightMap& map, double hills)
{
    Vec2 min = road.front().at;
    Vec2 max = min;
    for (const Pose& pose : road) {
        min = {std::min(min.x, pose.at.x), std::min(min.y, pose.at.y)};
        max = {std::max(max.x, pose.at.x), std::max(max.y, pose.at.y)};
    }
    const Vec2 margin{seaDistance, seaDistance};
    return {min - margin, max + margin, map, hills};
}

double squaredDistance(Vec2 from, Vec2 to)
{
    return dot(to - from, to - from);
}

} // namespace

std::vector<Pose> roadThrough(const std::vector<Vec2>& points)
{
    const std::vector<Vec2> curve = sampleSpline(points);
    std::vector<double> arcLength{0};
    for (std::size_t sample = 1; sample < curve.size(); ++sample)
        arcLength.push_back(arcLength.back() + distance(curve[sample - 1], curve[sample]));

    std::vector<Pose> road(static_cast<std::size_t>(arcLength.back() / targetSpacing));
    for (std::size_t index = 0; index < road.size(); ++index) {
        const double along = arcLength.back() * static_cast<double>(index) / static_cast<double>(road.size());
        const auto end =
            static_cast<std::size_t>(std::ranges::upper_bound(arcLength, along) - arcLength.begin());
        road[index] = {mix(curve[end - 1], curve[end],
                           (along - arcLength[end - 1]) / (arcLength[end] - arcLength[end - 1])),
                       vehicle::normalised(curve[end] - curve[end - 1])};
    }
    return road;
}

Track::Track(std::vector<Pose> road, const HeightMap& map, double hills)
    : road_(std::move(road)),
      spacing_(distance(road_[0].at, road_[1].at)),
      terrain_(terrainAround(road_, map, hills))
{
    ui::Random random(road_.size());
    for (int row = 0; row < terrain_.rows(); ++row)
        for (int column = 0; column < terrain_.columns(); ++column) {
            const Vec2 middle = terrain_.middleOf({column, row});
            const auto nearest = std::ranges::min_element(
                road_, {}, [middle](const Pose& pose) { return squaredDistance(pose.at, middle); });
            nearestToCell_.push_back(nearest - road_.begin());
            trees_.push_back(random.chance(treeChance) && distance(nearest->at, middle) > treeDistance &&
                             terrain_.heightAt(middle) > 1.2);
        }
}

std::size_t Track::nearestRoad(Vec2 point) const
{
    const Cell cell = terrain_.cellOf(point);
    const std::size_t estimate = terrain_.contains(cell) ? nearestToCell_[terrain_.indexOf(cell)] : 0;
    std::size_t nearest = estimate;
    for (std::size_t index = estimate + road_.size() - 3; index <= estimate + road_.size() + 3; ++index)
        if (squaredDistance(roadAt(index).at, point) < squaredDistance(roadAt(nearest).at, point))
            nearest = index % road_.size();
    return nearest;
}

bool Track::onRoad(Vec2 point) const
{
    const Pose& nearest = road_[nearestRoad(point)];
    return std::abs(nearest.rightOffset(point)) <= roadHalfWidth &&
           std::abs(nearest.forwardOffset(point)) <= 2 * spacing_;
}

} // namespace curio::games::drive
