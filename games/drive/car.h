#pragma once

#include "games/drive/track.h"
#include "games/vehicle/pedals.h"

namespace curio::games::drive {

constexpr double topSpeed = 28; ///< metres a second
constexpr double roadGrip = 14; ///< the most that it can corner by, in metres a second, each second

/// The curvature at full lock. It eases with speed, so that a wavering hand does not throw the car about.
constexpr double fullLockAt(double speed)
{
    return 1 / (7 + 0.75 * (speed < 0 ? -speed : speed));
}

class Car {
public:
    explicit Car(const Pose& pose) : pose_(pose) {}

    /// Returns whether it hit a tree.
    bool step(const driving::Pedals& pedals, const Track& track);

    const Pose& pose() const { return pose_; }
    const driving::Gearbox& gearbox() const { return gearbox_; }
    double speed() const { return gearbox_.speed(); }
    bool onRoad() const { return onRoad_; }

    /// Whether it is turning less than it is asked to, for want of grip.
    bool skidding() const { return skidding_; }

private:
    Pose pose_;
    driving::Gearbox gearbox_;
    bool onRoad_ = true;
    bool skidding_ = false;
};

} // namespace curio::games::drive
