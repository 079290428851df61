#pragma once

#include "games/drive/terrain.h"

namespace curio::games::drive {

constexpr double roadHalfWidth = 7;

/// A closed spline through the points, as poses about four metres apart.
std::vector<Pose> roadThrough(const std::vector<Vec2>& points);

/// A road on its island. Every query by position takes constant time.
class Track {
public:
    /// The first is the start and finish line.
    static constexpr std::size_t gateCount = 6;

    Track(std::vector<Pose> road, const HeightMap& map, double hills);

    const Terrain& terrain() const { return terrain_; }
    const std::vector<Pose>& road() const { return road_; }
    double spacing() const { return spacing_; }
    double lapLength() const { return spacing_ * static_cast<double>(road_.size()); }

    /// The index wraps round.
    const Pose& roadAt(std::size_t index) const { return road_[index % road_.size()]; }
    const Pose& gate(std::size_t index) const { return road_[index * road_.size() / gateCount]; }

    /// The index of the nearest road segment, for a point on the island.
    std::size_t nearestRoad(Vec2 point) const;
    bool onRoad(Vec2 point) const;

    /// A tree stands in the middle of its cell.
    bool hasTree(Cell cell) const { return terrain_.contains(cell) && trees_[terrain_.indexOf(cell)]; }

private:
    std::vector<Pose> road_;
    double spacing_;
    Terrain terrain_;
    std::vector<std::size_t> nearestToCell_;
    std::vector<bool> trees_;
};

} // namespace curio::games::drive
