// The 3D models: the landscape and the car.
#pragma once

#include "games/drive/projection.h"
#include "games/drive/track.h"

namespace curio::games::drive {

/// The island, its road and its gates. The next gate is highlighted.
void drawLandscape(Projector& projector, const Track& track, std::size_t nextGate);

/// A car's local axes, pitched and rolled to fit the ground under its four wheels.
struct CarFrame {
    CarFrame(const Pose& pose, const Terrain& terrain);

    Vec3 toWorld(double forwards, double rightwards, double upwards) const
    {
        return middle + ahead * forwards + right * rightwards + up * upwards;
    }

    Vec3 middle;
    Vec3 ahead;
    Vec3 right;
    Vec3 up;
};

enum class CarStyle {
    Whole,
    Bonnet, ///< the part that is visible from the driver's seat
    Ghost,  ///< pale, with no shadow or wheels
};

void drawCar(Projector& projector, const CarFrame& car, Colour colour, CarStyle style);

} // namespace curio::games::drive
