#pragma once

#include "games/drive/track.h"
#include "games/vehicle/car_controls.h"

namespace curio::games::drive {

using vehicle::CarControls;
using vehicle::Gearbox;

constexpr double topSpeed = 28; ///< metres a second
constexpr double roadGrip = 14; ///< the greatest lateral acceleration, in metres a second squared

/// The curvature at full lock. It falls with speed, so that an unsteady hand does not make the car swerve.
constexpr double fullLockAt(double speed)
{
    return 1 / (7 + 0.75 * (speed < 0 ? -speed : speed));
}

class Car {
public:
    explicit Car(const Pose& pose) : pose_(pose) {}

    /// Returns whether it hit a tree.
    bool step(const CarControls& controls, const Track& track);

    const Pose& pose() const { return pose_; }
    const Gearbox& gearbox() const { return gearbox_; }
    double speed() const { return gearbox_.speed(); }
    bool onRoad() const { return onRoad_; }

    /// Whether it understeers: the steering needs more grip than there is.
    bool skidding() const { return skidding_; }

private:
    Pose pose_;
    Gearbox gearbox_;
    bool onRoad_ = true;
    bool skidding_ = false;
};

} // namespace curio::games::drive
