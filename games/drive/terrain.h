#pragma once

#include "games/vehicle/pose.h"

#include <vector>

namespace curio::games::drive {

using vehicle::Pose;
using vehicle::Vec2;

/// Heights from 0 to 1, row by row, to be stretched over the whole world.
struct HeightMap {
    PixelSize size{1, 1};
    std::vector<float> heights{0};

    /// Bilinear interpolation. Both coordinates are from 0 to 1.
    double at(double across, double down) const;
};

struct Cell {
    int column = 0;
    int row = 0;
};

/// An island of square cells, each of two flat triangles.
class Terrain {
public:
    static constexpr double cellSize = 6;

    /// `hills` is the height, in metres, of the map's white.
    Terrain(Vec2 min, Vec2 max, const HeightMap& map, double hills);

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    double highest() const { return highest_; }

    Cell cellOf(Vec2 point) const;
    bool contains(Cell cell) const
    {
        return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
    }
    std::size_t indexOf(Cell cell) const { return cell.row * columns_ + cell.column; }
    Vec2 cornerOf(Cell cell) const { return origin_ + Vec2{cell.column * cellSize, cell.row * cellSize}; }
    Vec2 middleOf(Cell cell) const { return cornerOf(cell) + Vec2{cellSize, cellSize} / 2; }

    /// At a cell's top left corner. The sea, all round, is at 0.
    double heightOf(Cell cell) const { return contains(cell) ? heights_[indexOf(cell)] : 0; }

    /// Interpolated on the same triangle that is drawn there, in constant time.
    double heightAt(Vec2 point) const;

private:
    void smooth();

    Vec2 origin_;
    int columns_;
    int rows_;
    std::vector<double> heights_;
    double highest_ = 0;
};

} // namespace curio::games::drive
