#pragma once

#include "games/drive/lens.h"
#include "games/drive/terrain.h"

namespace curio::games::drive {

/// A car as it sits on the ground under its four wheels, pitched and rolled.
struct Stance {
    Stance(const Pose& pose, const Terrain& terrain);

    Spot place(double forwards, double rightwards, double upwards) const
    {
        return middle + ahead * forwards + right * rightwards + up * upwards;
    }

    Spot middle;
    Spot ahead;
    Spot right;
    Spot up;
};

enum class Bodywork {
    Whole,
    Bonnet, ///< all that its driver sees
    Ghost,  ///< pale, with no shadow or wheels
};

void drawCar(Lens& lens, const Stance& car, Colour colour, Bodywork bodywork);

} // namespace curio::games::drive
