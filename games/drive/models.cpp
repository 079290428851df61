#include "games/drive/models.h"

#include "ui/easing.h"

namespace curio::games::drive {

namespace {

constexpr double gridDistance = 95;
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

void drawTree(Projector& projector, Vec3 foot, double height)
{
    const auto ring = [&](int corner, double radius, double up) {
        const Point direction = heading(corner / 5.0 + height);
        return foot + Vec3{direction.x * radius, direction.y * radius, up};
    };
    for (int side = 0; side < 5; ++side) {
        projector.addFace({ring(side, 0.5, -0.6), ring(side + 1, 0.5, -0.6), foot + Vec3{0, 0, 5}},
                          rgb(0x8a5a3c), Layer::Objects);
        projector.addFace({ring(side, 2.3, 1.6), ring(side + 1, 2.3, 1.6), foot + Vec3{0, 0, 0.8 * height}},
                          rgb(0x1f9d7a), Layer::Objects);
        projector.addFace(
            {ring(side, 1.6, 0.5 * height), ring(side + 1, 1.6, 0.5 * height), foot + Vec3{0, 0, height}},
            palette::teal, Layer::Objects);
    }
}

void drawCell(Projector& projector, const Track& track, Cell cell)
{
    const Terrain& terrain = track.terrain();
    const auto corner = [&](int across, int down) {
        const Cell at{cell.column + across, cell.row + down};
        return atHeight(terrain.cornerOf(at), terrain.heightOf(at));
    };
    const Vec3 first = corner(0, 0);
    const Vec3 last = corner(1, 1);
    const Vec3 middle = (first + last) * 0.5;
    if (!projector.inFrustum(middle, track.hasTree(cell) ? 10 : 6))
        return;
    const double range = std::sqrt(dot(middle - projector.eye(), middle - projector.eye()));
    for (const Vec3 between : {corner(1, 0), corner(0, 1)}) {
        const Colour colour = colourAtHeight((first.z + between.z + last.z) / 3, terrain);
        projector.addFace({first, between, last}, colour, Layer::Land);
        if (range < gridDistance) {
            const Vec3 inwards = (last - between) * (gridWidth * (1 + range / 25) / Terrain::cellSize);
            projector.addFace({first, between, between + inwards, first + inwards},
                              palette::darker(colour, 0.2 * (1 - range / gridDistance)), Layer::Grid);
        }
    }
    if (track.hasTree(cell))
        drawTree(projector, middle, 6 + 0.7 * ((cell.column * 7 + cell.row * 3) % 5));
}

void drawRoadSegment(Projector& projector, const Track& track, std::size_t index)
{
    const auto ground = [&](Vec2 at) { return atHeight(at, track.terrain().heightAt(at)); };
    const Pose& from = track.roadAt(index);
    const Pose& to = track.roadAt(index + 1);
    if (!projector.inFrustum(ground(from.at), roadHalfWidth + 5))
        return;
    const auto strip = [&](double left, double right, Colour colour, Layer layer) {
        projector.addFace({ground(from.toWorld(0, left)), ground(from.toWorld(0, right)),
                           ground(to.toWorld(0, right)), ground(to.toWorld(0, left))},
                          colour, layer);
    };
    const double lane = (roadHalfWidth - 0.8) / 2;
    for (int across = -2; across < 2; ++across)
        strip(across * lane, (across + 1) * lane, tarmac, Layer::Road);
    // Stripes five segments long pass less than three times a second, even at top speed.
    for (const double side : {-1.0, 1.0})
        strip(side * 2 * lane, side * roadHalfWidth, index / 5 % 2 == 0 ? palette::cream : palette::coral,
              Layer::Road);
    if (index == 0)
        for (int square = 0; square < 8; square += 2)
            strip(lane * (square / 2.0 - 2), lane * (square / 2.0 - 1.5), palette::cream, Layer::Markings);
    else if (index % 4 == 0)
        strip(-0.18, 0.18, palette::mist, Layer::Markings);
}

void drawGate(Projector& projector, const Track& track, std::size_t index, bool next)
{
    const Pose& gate = track.gate(index);
    const double ground = track.terrain().heightAt(gate.at);
    if (!projector.inFrustum(atHeight(gate.at, ground + 4), 14))
        return;
    const double reach = roadHalfWidth + 1.5;
    const auto at = [&](double ahead, double right, double height) {
        return atHeight(gate.toWorld(ahead, right), ground + height);
    };
    const auto slab = [&](double left, double right, double low, double high, Colour colour) {
        for (const double ahead : {-0.3, 0.3})
            projector.addFace(
                {at(ahead, left, low), at(ahead, right, low), at(ahead, right, high), at(ahead, left, high)},
                colour, Layer::Objects);
        projector.addFace(
            {at(-0.3, left, high), at(-0.3, right, high), at(0.3, right, high), at(0.3, left, high)}, colour,
            Layer::Objects);
    };
    const Colour colour = next ? palette::gold : palette::violet;
    for (const double side : {-1.0, 1.0})
        slab(side * reach, side * (reach + 0.7), -4, gateHeight + 1.6, colour);
    if (index == 0) {
        for (int square = 0; square < 32; ++square) {
            const int row = square / 16;
            slab(reach * (square % 16 - 8) / 8, reach * (square % 16 - 7) / 8, gateHeight + 0.8 * row,
                 gateHeight + 0.8 * (row + 1), (square + row) % 2 == 0 ? palette::cream : palette::night);
        }
    } else {
        slab(-reach, reach, gateHeight + 0.6, gateHeight + 1.6, colour);
    }
    if (next) // a pennant too, since colour is never the only signal
        projector.addFace({atHeight(gate.toWorld(0, -1.6), ground + gateHeight + 0.6),
                           atHeight(gate.toWorld(0, 1.6), ground + gateHeight + 0.6),
                           atHeight(gate.at, ground + gateHeight - 1.6)},
                          colour, Layer::Objects);
}

constexpr double halfWheelbase = 1.3;
constexpr double halfAxle = 0.95;
constexpr double wheelRadius = 0.42;
constexpr Colour glass = rgb(0x27406b);

/// A cross-section of the car.
struct Section {
    double ahead;
    double halfWidth;
    double low;
    double high;
};

/// The top and side faces that join two cross-sections.
void loft(Projector& projector, const CarFrame& car, const Section& back, const Section& front, Colour top,
          Colour sides)
{
    const auto at = [&](const Section& section, double side, double height) {
        return car.toWorld(section.ahead, side * section.halfWidth, height);
    };
    projector.addFace({at(back, -1, back.high), at(back, 1, back.high), at(front, 1, front.high),
                       at(front, -1, front.high)},
                      top, Layer::Objects);
    for (const double side : {-1.0, 1.0})
        projector.addFace({at(back, side, back.low), at(back, side, back.high), at(front, side, front.high),
                           at(front, side, front.low)},
                          sides, Layer::Objects);
}

void drawWheel(Projector& projector, const CarFrame& car, double ahead, double side)
{
    const auto rim = [&](int corner, double out, double radius) {
        const Point direction = heading(corner / 10.0);
        return car.toWorld(ahead + direction.x * radius, side * out, wheelRadius + direction.y * radius);
    };
    for (int corner = 0; corner < 10; ++corner) {
        projector.addFace({rim(corner, 0.7, wheelRadius), rim(corner + 1, 0.7, wheelRadius),
                           rim(corner + 1, 1.08, wheelRadius), rim(corner, 1.08, wheelRadius)},
                          palette::night, Layer::Objects);
        projector.addFace(
            {rim(corner, 1.08, wheelRadius), rim(corner + 1, 1.08, wheelRadius), rim(0, 1.08, 0)},
            palette::panel, Layer::Objects);
        projector.addFace({rim(corner, 1.1, 0.2), rim(corner + 1, 1.1, 0.2), rim(0, 1.1, 0)}, palette::cream,
                          Layer::Objects);
    }
}

} // namespace

void drawLandscape(Projector& projector, const Track& track, std::size_t nextGate)
{
    const Cell centre = track.terrain().cellOf({projector.eye().x, projector.eye().y});
    const auto reach = static_cast<int>(Projector::farDistance / Terrain::cellSize) + 1;
    for (int row = centre.row - reach; row <= centre.row + reach; ++row)
        for (int column = centre.column - reach; column <= centre.column + reach; ++column)
            drawCell(projector, track, {column, row});
    for (std::size_t index = 0; index < track.road().size(); ++index)
        drawRoadSegment(projector, track, index);
    for (std::size_t gate = 0; gate < Track::gateCount; ++gate)
        drawGate(projector, track, gate, gate == nextGate % Track::gateCount);
}

CarFrame::CarFrame(const Pose& pose, const Terrain& terrain)
{
    const auto wheel = [&](double end, double side) {
        const Vec2 at = pose.toWorld(end * halfWheelbase, side * halfAxle);
        return atHeight(at, terrain.heightAt(at));
    };
    middle = (wheel(1, 1) + wheel(1, -1) + wheel(-1, 1) + wheel(-1, -1)) * 0.25;
    ahead = normalised(wheel(1, 1) + wheel(1, -1) - wheel(-1, 1) - wheel(-1, -1));
    up = normalised(cross(ahead, wheel(1, 1) + wheel(-1, 1) - wheel(1, -1) - wheel(-1, -1)));
    right = cross(up, ahead);
}

void drawCar(Projector& projector, const CarFrame& car, Colour colour, CarStyle style)
{
    const Colour window = style == CarStyle::Ghost ? palette::sky : glass;
    const Section cowl{0.9, 0.95, 0.3, 0.98};
    const Section nose{2.05, 0.8, 0.3, 0.72};
    loft(projector, car, cowl, nose, colour, colour);
    loft(projector, car, nose, {2.15, 0.72, 0.3, 0.34}, colour, colour);
    loft(projector, car, {0.9, 0.16, 0.98, 0.99}, {2.05, 0.14, 0.72, 0.73}, palette::cream, palette::cream);
    if (style == CarStyle::Bonnet)
        return;

    const Section tail{-2, 0.9, 0.3, 0.95};
    loft(projector, car, {-2.06, 0.86, 0.28, 0.3}, tail, colour, colour);
    loft(projector, car, tail, cowl, colour, colour);
    const Section roofBack{-0.95, 0.66, 0.95, 1.5};
    const Section roofFront{0.15, 0.66, 0.95, 1.5};
    loft(projector, car, {-1.55, 0.8, 0.94, 0.96}, roofBack, window, colour);
    loft(projector, car, roofBack, roofFront, palette::lighter(colour, 0.25), window);
    loft(projector, car, roofFront, {0.9, 0.8, 0.95, 0.98}, window, window);
    if (style == CarStyle::Ghost)
        return;

    for (const double side : {-1.0, 1.0}) {
        projector.addFace({car.toWorld(-2.05, side * 0.4, 0.68), car.toWorld(-2.05, side * 0.8, 0.68),
                           car.toWorld(-2.04, side * 0.8, 0.86), car.toWorld(-2.04, side * 0.4, 0.86)},
                          palette::gold, Layer::Objects);
        drawWheel(projector, car, halfWheelbase, side);
        drawWheel(projector, car, -halfWheelbase, side);
    }
    projector.addFace({car.toWorld(-2.2, -1.15, 0.03), car.toWorld(-2.2, 1.15, 0.03),
                       car.toWorld(2.2, 1.15, 0.03), car.toWorld(2.2, -1.15, 0.03)},
                      rgb(0x2f2c4d), Layer::Markings);
}

} // namespace curio::games::drive
