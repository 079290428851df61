#include "games/drive/track.h"

#include "ui/random.h"

#include <algorithm>

namespace curio::games::drive {

namespace {

constexpr double wantedSpacing = 4;
constexpr double seaDistance = 66; // from the road
constexpr double treeDistance = 17;
constexpr double treeChance = 0.05;
constexpr int piecesPerSpan = 32;

/// A Catmull-Rom curve, as many short straight pieces.
std::vector<Metres> curveThrough(const std::vector<Metres>& points)
{
    std::vector<Metres> curve;
    const auto point = [&points](std::size_t index) {
        return points[(index + points.size() - 1) % points.size()];
    };
    for (std::size_t span = 0; span < points.size(); ++span) {
        const Metres from = point(span + 1);
        const Metres to = point(span + 2);
        const Metres leaving = (to - point(span)) / 2;
        const Metres arriving = (point(span + 3) - from) / 2;
        for (int piece = 0; piece < piecesPerSpan; ++piece) {
            const double t = 1.0 * piece / piecesPerSpan;
            curve.push_back(mix(from, to, t * t * (3 - 2 * t)) +
                            (leaving * (1 - t) - arriving * t) * (t * (1 - t)));
        }
    }
    curve.push_back(points.front());
    return curve;
}

Terrain islandRound(const std::vector<Pose>& road, const HeightMap& map, double hills)
{
    Metres least = road.front().at;
    Metres most = least;
    for (const Pose& pose : road) {
        least = {std::min(least.x, pose.at.x), std::min(least.y, pose.at.y)};
        most = {std::max(most.x, pose.at.x), std::max(most.y, pose.at.y)};
    }
    const Metres margin{seaDistance, seaDistance};
    return {least - margin, most + margin, map, hills};
}

double squaredDistance(Metres from, Metres to)
{
    return dot(to - from, to - from);
}

} // namespace

std::vector<Pose> roadThrough(const std::vector<Metres>& points)
{
    const std::vector<Metres> curve = curveThrough(points);
    std::vector<double> reached{0};
    for (std::size_t piece = 1; piece < curve.size(); ++piece)
        reached.push_back(reached.back() + distance(curve[piece - 1], curve[piece]));

    std::vector<Pose> road(static_cast<std::size_t>(reached.back() / wantedSpacing));
    for (std::size_t index = 0; index < road.size(); ++index) {
        const double along = reached.back() * static_cast<double>(index) / static_cast<double>(road.size());
        const auto end = static_cast<std::size_t>(std::ranges::upper_bound(reached, along) - reached.begin());
        road[index] = {
            mix(curve[end - 1], curve[end], (along - reached[end - 1]) / (reached[end] - reached[end - 1])),
            driving::unit(curve[end] - curve[end - 1])};
    }
    return road;
}

Track::Track(std::vector<Pose> road, const HeightMap& map, double hills)
    : road_(std::move(road)),
      spacing_(distance(road_[0].at, road_[1].at)),
      terrain_(islandRound(road_, map, hills))
{
    ui::Random forest(road_.size());
    for (int row = 0; row < terrain_.rows(); ++row)
        for (int column = 0; column < terrain_.columns(); ++column) {
            const Metres middle = terrain_.middleOf({column, row});
            const auto nearest = std::ranges::min_element(
                road_, {}, [middle](const Pose& pose) { return squaredDistance(pose.at, middle); });
            nearestToCell_.push_back(nearest - road_.begin());
            trees_.push_back(forest.chance(treeChance) && distance(nearest->at, middle) > treeDistance &&
                             terrain_.heightAt(middle) > 1.2);
        }
}

std::size_t Track::nearestRoad(Metres point) const
{
    const Cell cell = terrain_.cellOf(point);
    const std::size_t roughly = terrain_.holds(cell) ? nearestToCell_[terrain_.indexOf(cell)] : 0;
    std::size_t nearest = roughly;
    for (std::size_t index = roughly + road_.size() - 3; index <= roughly + road_.size() + 3; ++index)
        if (squaredDistance(roadAt(index).at, point) < squaredDistance(roadAt(nearest).at, point))
            nearest = index % road_.size();
    return nearest;
}

bool Track::onRoad(Metres point) const
{
    const Pose& nearest = road_[nearestRoad(point)];
    return std::abs(nearest.asideOf(point)) <= roadHalfWidth &&
           std::abs(nearest.aheadOf(point)) <= 2 * spacing_;
}

} // namespace curio::games::drive
