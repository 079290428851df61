#pragma once

#include "games/vehicle/ground.h"

#include <vector>

namespace curio::games::drive {

using driving::Metres;
using driving::Pose;

/// Heights from 0 to 1, row by row, to be stretched over the whole world.
struct HeightMap {
    PixelSize size{1, 1};
    std::vector<float> heights{0};

    /// Shares across and down, from 0 to 1.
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
    Terrain(Metres least, Metres most, const HeightMap& map, double hills);

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    double highest() const { return highest_; }

    Cell cellOf(Metres point) const;
    bool holds(Cell cell) const
    {
        return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
    }
    std::size_t indexOf(Cell cell) const { return cell.row * columns_ + cell.column; }
    Metres cornerOf(Cell cell) const { return origin_ + Metres{cell.column * cellSize, cell.row * cellSize}; }
    Metres middleOf(Cell cell) const { return cornerOf(cell) + Metres{cellSize, cellSize} / 2; }

    /// At a cell's top left corner. The sea, all round, is at 0.
    double heightOf(Cell cell) const { return holds(cell) ? heights_[indexOf(cell)] : 0; }

    /// On the very triangle that is drawn there, in constant time.
    double heightAt(Metres point) const;

private:
    void soften();

    Metres origin_;
    int columns_;
    int rows_;
    std::vector<double> heights_;
    double highest_ = 0;
};

} // namespace curio::games::drive
