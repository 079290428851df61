#include "games/drive/car_model.h"

#include "ui/easing.h"

namespace curio::games::drive {

namespace {

constexpr double axleReach = 1.3;
constexpr double wheelReach = 0.95;
constexpr double wheelRadius = 0.42;
constexpr Colour glass = rgb(0x27406b);

/// A slice across the car.
struct Section {
    double ahead;
    double halfWidth;
    double low;
    double high;
};

/// The skin from one section to the next.
void skin(Lens& lens, const Stance& car, const Section& back, const Section& front, Colour top, Colour sides)
{
    const auto at = [&](const Section& section, double side, double height) {
        return car.place(section.ahead, side * section.halfWidth, height);
    };
    lens.face({at(back, -1, back.high), at(back, 1, back.high), at(front, 1, front.high),
               at(front, -1, front.high)},
              top, Layer::Things);
    for (const double side : {-1.0, 1.0})
        lens.face({at(back, side, back.low), at(back, side, back.high), at(front, side, front.high),
                   at(front, side, front.low)},
                  sides, Layer::Things);
}

void drawWheel(Lens& lens, const Stance& car, double ahead, double side)
{
    const auto rim = [&](int corner, double out, double radius) {
        const Point way = heading(corner / 10.0);
        return car.place(ahead + way.x * radius, side * out, wheelRadius + way.y * radius);
    };
    for (int corner = 0; corner < 10; ++corner) {
        lens.face({rim(corner, 0.7, wheelRadius), rim(corner + 1, 0.7, wheelRadius),
                   rim(corner + 1, 1.08, wheelRadius), rim(corner, 1.08, wheelRadius)},
                  palette::night, Layer::Things);
        lens.face({rim(corner, 1.08, wheelRadius), rim(corner + 1, 1.08, wheelRadius), rim(0, 1.08, 0)},
                  palette::panel, Layer::Things);
        lens.face({rim(corner, 1.1, 0.2), rim(corner + 1, 1.1, 0.2), rim(0, 1.1, 0)}, palette::cream,
                  Layer::Things);
    }
}

} // namespace

Stance::Stance(const Pose& pose, const Terrain& terrain)
{
    const auto wheel = [&](double end, double side) {
        const Metres at = pose.place(end * axleReach, side * wheelReach);
        return lifted(at, terrain.heightAt(at));
    };
    middle = (wheel(1, 1) + wheel(1, -1) + wheel(-1, 1) + wheel(-1, -1)) * 0.25;
    ahead = normalised(wheel(1, 1) + wheel(1, -1) - wheel(-1, 1) - wheel(-1, -1));
    up = normalised(cross(ahead, wheel(1, 1) + wheel(-1, 1) - wheel(1, -1) - wheel(-1, -1)));
    right = cross(up, ahead);
}

void drawCar(Lens& lens, const Stance& car, Colour colour, Bodywork bodywork)
{
    const Colour window = bodywork == Bodywork::Ghost ? palette::sky : glass;
    const Section scuttle{0.9, 0.95, 0.3, 0.98};
    const Section nose{2.05, 0.8, 0.3, 0.72};
    skin(lens, car, scuttle, nose, colour, colour);
    skin(lens, car, nose, {2.15, 0.72, 0.3, 0.34}, colour, colour);
    skin(lens, car, {0.9, 0.16, 0.98, 0.99}, {2.05, 0.14, 0.72, 0.73}, palette::cream, palette::cream);
    if (bodywork == Bodywork::Bonnet)
        return;

    const Section tail{-2, 0.9, 0.3, 0.95};
    skin(lens, car, {-2.06, 0.86, 0.28, 0.3}, tail, colour, colour);
    skin(lens, car, tail, scuttle, colour, colour);
    const Section roofBack{-0.95, 0.66, 0.95, 1.5};
    const Section roofFront{0.15, 0.66, 0.95, 1.5};
    skin(lens, car, {-1.55, 0.8, 0.94, 0.96}, roofBack, window, colour);
    skin(lens, car, roofBack, roofFront, palette::lighter(colour, 0.25), window);
    skin(lens, car, roofFront, {0.9, 0.8, 0.95, 0.98}, window, window);
    if (bodywork == Bodywork::Ghost)
        return;

    for (const double side : {-1.0, 1.0}) {
        lens.face({car.place(-2.05, side * 0.4, 0.68), car.place(-2.05, side * 0.8, 0.68),
                   car.place(-2.04, side * 0.8, 0.86), car.place(-2.04, side * 0.4, 0.86)},
                  palette::gold, Layer::Things);
        drawWheel(lens, car, axleReach, side);
        drawWheel(lens, car, -axleReach, side);
    }
    lens.face({car.place(-2.2, -1.15, 0.03), car.place(-2.2, 1.15, 0.03), car.place(2.2, 1.15, 0.03),
               car.place(2.2, -1.15, 0.03)},
              rgb(0x2f2c4d), Layer::Paint);
}

} // namespace curio::games::drive
