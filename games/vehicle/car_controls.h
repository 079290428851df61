#pragma once

#include "games/game.h"

namespace curio::games::vehicle {

/// The steering wheel and the pedal, mapped from the ball's position.
struct CarControls {
    double wheel = 0; ///< -1 is full left, 1 full right
    double pedal = 0; ///< 1 is full throttle; -1 is full brake, and then reverse; exactly 0 in neutral

    /// Either player's ball will do. With none in sight, both controls are neutral.
    static CarControls from(const Controls& controls);

    /// The inverse of from(): the ball position that gives these values.
    Steer steer() const;
};

enum class Gear { Reverse, Neutral, Forward };

/// Magnitudes, in metres a second squared.
struct Acceleration {
    double engine;
    double brakes;
    double coasting;
};

/// A pedal that points against the car's motion brakes it, and only after a moment at rest changes gear.
class Gearbox {
public:
    /// One step. `topSpeed` is what this much pedal gives, in the direction that it points.
    void step(double pedal, double topSpeed, const Acceleration& acceleration);

    void stop() { speed_ = 0; }
    void addSpeed(double metresPerSecond) { speed_ += metresPerSecond; }

    /// Metres a second; negative backwards.
    double speed() const { return speed_; }
    Gear gear() const { return gear_; }

private:
    double speed_ = 0;
    Gear gear_ = Gear::Neutral;
    Seconds gearChangeTimer_{0};
};

} // namespace curio::games::vehicle
