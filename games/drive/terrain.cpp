#include "games/drive/terrain.h"

#include <algorithm>

namespace curio::games::drive {

namespace {

constexpr double shoreCells = 7;
constexpr double minLandHeight = 1.5; // metres above the sea
constexpr int smoothingPasses = 4;

} // namespace

double HeightMap::at(double across, double down) const
{
    const double x = across * (size.width - 1);
    const double y = down * (size.height - 1);
    const auto height = [this](double column, double row) -> double {
        return heights[std::min(static_cast<int>(row), size.height - 1) * size.width +
                       std::min(static_cast<int>(column), size.width - 1)];
    };
    const auto along = [&](double row) {
        return height(x, row) + (height(x + 1, row) - height(x, row)) * (x - std::floor(x));
    };
    return along(y) + (along(y + 1) - along(y)) * (y - std::floor(y));
}

Terrain::Terrain(Vec2 min, Vec2 max, const HeightMap& map, double hills)
    : origin_(min),
      columns_(static_cast<int>(std::ceil((max.x - min.x) / cellSize))),
      rows_(static_cast<int>(std::ceil((max.y - min.y) / cellSize)))
{
    for (int row = 0; row < rows_; ++row)
        for (int column = 0; column < columns_; ++column) {
            const double inland =
                std::min(1.0, std::min({column, row, columns_ - column, rows_ - row}) / shoreCells);
            heights_.push_back(inland *
                               (minLandHeight + hills * map.at(1.0 * column / columns_, 1.0 * row / rows_)));
        }
    // A picture's steps and a small map's creases would shake the car.
    for (int pass = 0; pass < smoothingPasses; ++pass)
        smooth();
    highest_ = std::ranges::max(heights_);
}

void Terrain::smooth()
{
    std::vector<double> smoothed(heights_.size());
    for (int row = 1; row < rows_; ++row)
        for (int column = 1; column < columns_; ++column)
            smoothed[indexOf({column, row})] =
                (heightOf({column, row}) + heightOf({column - 1, row}) + heightOf({column + 1, row}) +
                 heightOf({column, row - 1}) + heightOf({column, row + 1})) /
                5;
    heights_ = std::move(smoothed);
}

Cell Terrain::cellOf(Vec2 point) const
{
    const Vec2 cells = (point - origin_) / cellSize;
    return {static_cast<int>(std::floor(cells.x)), static_cast<int>(std::floor(cells.y))};
}

double Terrain::heightAt(Vec2 point) const
{
    const Cell cell = cellOf(point);
    const auto [across, down] = (point - cornerOf(cell)) / cellSize;
    const double first = heightOf(cell);
    const double last = heightOf({cell.column + 1, cell.row + 1});
    const double between =
        across > down ? heightOf({cell.column + 1, cell.row}) : heightOf({cell.column, cell.row + 1});
    return first + (between - first) * std::max(across, down) + (last - between) * std::min(across, down);
}

} // namespace curio::games::drive
