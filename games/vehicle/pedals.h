#pragma once

#include "games/game.h"

namespace curio::games::driving {

/// What the ball means to a car.
struct Pedals {
    double wheel = 0; ///< -1 is full left, 1 full right
    double pedal = 0; ///< 1 is full throttle; -1 is full brake, and then reverse; exactly 0 in neutral

    /// Either player's ball will do. With none in sight, the car is let go.
    static Pedals of(const Controls& controls);

    /// Where to hold the ball for this.
    Steer steer() const;
};

enum class Gear { Reverse, Neutral, Forward };

/// How a car gathers and loses speed, in metres a second, each second.
struct Pull {
    double engine;
    double brakes;
    double coasting;
};

/// A pedal that points against the car's motion brakes it, and only after a moment at rest changes gear.
class Gearbox {
public:
    /// One step. `topSpeed` is what this much pedal gives, in the direction that it points.
    void step(double pedal, double topSpeed, const Pull& pull);

    void stop() { speed_ = 0; }
    void push(double metresPerSecond) { speed_ += metresPerSecond; }

    /// Metres a second; negative backwards.
    double speed() const { return speed_; }
    Gear gear() const { return gear_; }

private:
    double speed_ = 0;
    Gear gear_ = Gear::Neutral;
    Seconds restLeft_{0};
};

} // namespace curio::games::driving
