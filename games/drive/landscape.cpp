#include "games/drive/landscape.h"

#include "ui/easing.h"

namespace curio::games::drive {

namespace {

constexpr double gridSight = 95;
constexpr double gridWidth = 0.1;
constexpr double gateHeight = 7.5;
constexpr Colour sea = rgb(0x3fa9e0);
constexpr Colour tarmac = rgb(0x55527a);

/// From the shore to the highest peak.
constexpr std::array landColours{rgb(0x4fb85f), rgb(0x74c851), rgb(0xa5d657), rgb(0xd8d775), rgb(0xefe3b8)};

Colour colourAtHeight(double height, const Terrain& terrain)
{
    if (height < 0.6)
        return height == 0 ? sea : rgb(0xf2dfa0);
    const double band = 3.999 * height / std::max(terrain.highest(), 12.0);
    const auto lower = static_cast<std::size_t>(band);
    return mix(landColours[lower], landColours[lower + 1], band - std::floor(band));
}

void drawTree(Lens& lens, Spot foot, double height)
{
    const auto ring = [&](int corner, double radius, double up) {
        const Point way = heading(corner / 5.0 + height);
        return foot + Spot{way.x * radius, way.y * radius, up};
    };
    for (int side = 0; side < 5; ++side) {
        lens.face({ring(side, 0.5, -0.6), ring(side + 1, 0.5, -0.6), foot + Spot{0, 0, 5}}, rgb(0x8a5a3c),
                  Layer::Things);
        lens.face({ring(side, 2.3, 1.6), ring(side + 1, 2.3, 1.6), foot + Spot{0, 0, 0.8 * height}},
                  rgb(0x1f9d7a), Layer::Things);
        lens.face(
            {ring(side, 1.6, 0.5 * height), ring(side + 1, 1.6, 0.5 * height), foot + Spot{0, 0, height}},
            palette::teal, Layer::Things);
    }
}

void drawCell(Lens& lens, const Track& track, Cell cell)
{
    const Terrain& terrain = track.terrain();
    const auto corner = [&](int across, int down) {
        const Cell at{cell.column + across, cell.row + down};
        return lifted(terrain.cornerOf(at), terrain.heightOf(at));
    };
    const Spot first = corner(0, 0);
    const Spot last = corner(1, 1);
    const Spot middle = (first + last) * 0.5;
    if (!lens.sees(middle, track.hasTree(cell) ? 10 : 6))
        return;
    const double range = std::sqrt(dot(middle - lens.eye(), middle - lens.eye()));
    for (const Spot between : {corner(1, 0), corner(0, 1)}) {
        const Colour colour = colourAtHeight((first.up + between.up + last.up) / 3, terrain);
        lens.face({first, between, last}, colour, Layer::Land);
        if (range < gridSight) {
            const Spot inwards = (last - between) * (gridWidth * (1 + range / 25) / Terrain::cellSize);
            lens.face({first, between, between + inwards, first + inwards},
                      palette::darker(colour, 0.2 * (1 - range / gridSight)), Layer::Grid);
        }
    }
    if (track.hasTree(cell))
        drawTree(lens, middle, 6 + 0.7 * ((cell.column * 7 + cell.row * 3) % 5));
}

void drawRoadPiece(Lens& lens, const Track& track, std::size_t index)
{
    const auto ground = [&](Metres at) { return lifted(at, track.terrain().heightAt(at)); };
    const Pose& from = track.roadAt(index);
    const Pose& to = track.roadAt(index + 1);
    if (!lens.sees(ground(from.at), roadHalfWidth + 5))
        return;
    const auto strip = [&](double left, double right, Colour colour, Layer layer) {
        lens.face({ground(from.place(0, left)), ground(from.place(0, right)), ground(to.place(0, right)),
                   ground(to.place(0, left))},
                  colour, layer);
    };
    const double lane = (roadHalfWidth - 0.8) / 2;
    for (int across = -2; across < 2; ++across)
        strip(across * lane, (across + 1) * lane, tarmac, Layer::Road);
    // Stripes five pieces long pass less than three times a second, even at top speed.
    for (const double side : {-1.0, 1.0})
        strip(side * 2 * lane, side * roadHalfWidth, index / 5 % 2 == 0 ? palette::cream : palette::coral,
              Layer::Road);
    if (index == 0)
        for (int square = 0; square < 8; square += 2)
            strip(lane * (square / 2.0 - 2), lane * (square / 2.0 - 1.5), palette::cream, Layer::Paint);
    else if (index % 4 == 0)
        strip(-0.18, 0.18, palette::mist, Layer::Paint);
}

void drawGate(Lens& lens, const Track& track, std::size_t index, bool next)
{
    const Pose& gate = track.gate(index);
    const double ground = track.terrain().heightAt(gate.at);
    if (!lens.sees(lifted(gate.at, ground + 4), 14))
        return;
    const double reach = roadHalfWidth + 1.5;
    const auto board = [&](double left, double right, double low, double high, Colour colour) {
        for (const double ahead : {-0.3, 0.3})
            lens.face({lifted(gate.place(ahead, left), ground + low),
                       lifted(gate.place(ahead, right), ground + low),
                       lifted(gate.place(ahead, right), ground + high),
                       lifted(gate.place(ahead, left), ground + high)},
                      colour, Layer::Things);
        lens.face(
            {lifted(gate.place(-0.3, left), ground + high), lifted(gate.place(-0.3, right), ground + high),
             lifted(gate.place(0.3, right), ground + high), lifted(gate.place(0.3, left), ground + high)},
            colour, Layer::Things);
    };
    const Colour colour = next ? palette::gold : palette::violet;
    for (const double side : {-1.0, 1.0})
        board(side * reach, side * (reach + 0.7), -4, gateHeight + 1.6, colour);
    if (index == 0) {
        for (int square = 0; square < 32; ++square) {
            const int row = square / 16;
            board(reach * (square % 16 - 8) / 8, reach * (square % 16 - 7) / 8, gateHeight + 0.8 * row,
                  gateHeight + 0.8 * (row + 1), (square + row) % 2 == 0 ? palette::cream : palette::night);
        }
    } else {
        board(-reach, reach, gateHeight + 0.6, gateHeight + 1.6, colour);
    }
    if (next) // a pennant too, since colour is never the only signal
        lens.face({lifted(gate.place(0, -1.6), ground + gateHeight + 0.6),
                   lifted(gate.place(0, 1.6), ground + gateHeight + 0.6),
                   lifted(gate.at, ground + gateHeight - 1.6)},
                  colour, Layer::Things);
}

} // namespace

void drawLandscape(Lens& lens, const Track& track, std::size_t nextGate)
{
    const Cell centre = track.terrain().cellOf({lens.eye().x, lens.eye().y});
    const auto reach = static_cast<int>(Lens::sight / Terrain::cellSize) + 1;
    for (int row = centre.row - reach; row <= centre.row + reach; ++row)
        for (int column = centre.column - reach; column <= centre.column + reach; ++column)
            drawCell(lens, track, {column, row});
    for (std::size_t index = 0; index < track.road().size(); ++index)
        drawRoadPiece(lens, track, index);
    for (std::size_t gate = 0; gate < Track::gateCount; ++gate)
        drawGate(lens, track, gate, gate == nextGate % Track::gateCount);
}

} // namespace curio::games::drive
