#pragma once

#include "games/parking/lot.h"
#include "games/vehicle/car_controls.h"

namespace curio::games::parking {

using vehicle::CarControls;
using vehicle::Gear;
using vehicle::Gearbox;

constexpr double wheelbase = 2.6;
constexpr double fullLock = 45 * vehicle::radiansPerDegree;

/// The rear wheels follow the car's path; its middle is this far ahead of them.
constexpr double axleToMiddle = wheelbase / 2;

struct Outcome {
    bool hitCar = false;
    bool inBay = false;
    int timePoints = 0;
    int straightPoints = 0;
    int centrePoints = 0;

    bool parked() const { return inBay && !hitCar; }
    int points() const { return timePoints + straightPoints + centrePoints; }
};

enum class Collision { None, Kerb, Car };

/// The rules of Parking, with no picture and no sound: one try at one lot.
class Attempt {
public:
    static constexpr Seconds timeLimit = 150s;

    explicit Attempt(Lot lot);

    /// Turns the wheels, also while the game waits.
    void steer(const CarControls& controls);
    Collision step();

    const Lot& lot() const { return lot_; }
    const CarControls& controls() const { return controls_; }
    const Gearbox& gearbox() const { return gearbox_; }
    const Pose& axle() const { return axle_; }
    OrientedBox car() const { return carAt(axle_); }
    static OrientedBox carAt(const Pose& axle) { return {{axle.toWorld(axleToMiddle), axle.heading}}; }

    /// Of the front wheels, in radians; right is positive.
    double wheelAngle() const { return wheelAngle_; }
    double curvature() const { return vehicle::tangent(wheelAngle_) / wheelbase; }

    /// Metres to the nearest car or kerb at the end that the car is moving towards.
    double clearance() const;

    const std::vector<Vec2>& hits() const { return hits_; }
    Seconds time() const { return time_; }

    /// From 0 to 1, as the car stands still by the bay. At 1 the attempt ends.
    double settleProgress() const;
    const std::optional<Outcome>& outcome() const { return outcome_; }

private:
    Collision move();
    Outcome evaluate() const;

    Lot lot_;
    CarControls controls_;
    Gearbox gearbox_;
    Pose axle_;
    double wheelAngle_ = 0;
    double movedSinceCollision_ = 1;
    std::vector<Vec2> hits_;
    Seconds time_{0};
    Seconds stoppedFor_{0};
    std::optional<Outcome> outcome_;
};

} // namespace curio::games::parking
