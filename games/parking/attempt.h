#pragma once

#include "games/parking/lot.h"
#include "games/vehicle/pedals.h"

namespace curio::games::parking {

constexpr double wheelbase = 2.6;
constexpr double fullLock = 45 * driving::radiansPerDegree;

/// The rear wheels follow the car's path; its middle is this far ahead of them.
constexpr double axleToMiddle = wheelbase / 2;

struct Verdict {
    bool hitCar = false;
    bool inBay = false;
    int timePoints = 0;
    int straightPoints = 0;
    int centrePoints = 0;

    bool parked() const { return inBay && !hitCar; }
    int points() const { return timePoints + straightPoints + centrePoints; }
};

enum class Bump { None, Kerb, Car };

/// The rules of Parking, with no picture and no sound: one try at one lot.
class Attempt {
public:
    static constexpr Seconds timeLimit = 150s;

    explicit Attempt(Lot lot);

    /// Turns the wheels, also while the game waits.
    void steer(const driving::Pedals& pedals);
    Bump step();

    const Lot& lot() const { return lot_; }
    const driving::Pedals& pedals() const { return pedals_; }
    const driving::Gearbox& gearbox() const { return gearbox_; }
    const Pose& axle() const { return axle_; }
    Patch car() const { return carOn(axle_); }
    static Patch carOn(const Pose& axle) { return {{axle.place(axleToMiddle), axle.heading}}; }

    /// Of the front wheels, in radians; right is positive.
    double wheelAngle() const { return wheelAngle_; }
    double curvature() const { return driving::tangent(wheelAngle_) / wheelbase; }

    /// Metres to the nearest car or kerb at the end that the car is moving towards.
    double clearance() const;

    const std::vector<Metres>& hits() const { return hits_; }
    Seconds time() const { return time_; }

    /// From 0 to 1, as the car stands still by the bay. At 1 the verdict is in.
    double settled() const;
    const std::optional<Verdict>& verdict() const { return verdict_; }

private:
    Bump move();
    Verdict judge() const;

    Lot lot_;
    driving::Pedals pedals_;
    driving::Gearbox gearbox_;
    Pose axle_;
    double wheelAngle_ = 0;
    double rolledSinceBump_ = 1;
    std::vector<Metres> hits_;
    Seconds time_{0};
    Seconds standing_{0};
    std::optional<Verdict> verdict_;
};

} // namespace curio::games::parking
