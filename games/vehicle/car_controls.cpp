#include "games/vehicle/car_controls.h"

namespace curio::games::vehicle {

namespace {

/// Maps an offset from the middle of the player's reach to -1 to 1: 0 within `deadZone`, 1 from `saturation`.
struct AxisMapping {
    double deadZone;
    double saturation;

    double valueAt(double offset) const
    {
        return std::copysign(std::clamp((std::abs(offset) - deadZone) / (saturation - deadZone), 0.0, 1.0),
                             offset);
    }

    double offsetFor(double value) const
    {
        return value == 0 ? 0
                          : std::copysign(deadZone + (saturation - deadZone) * std::min(1.0, std::abs(value)),
                                          value);
    }
};

constexpr AxisMapping wheelAxis{0.025, 0.44};
constexpr AxisMapping pedalAxis{0.15, 0.44};

/// Long enough to let go of the brake without rolling back.
constexpr Seconds gearChangeTime = 450ms;

double moveTowards(double value, double target, double rate)
{
    const double maxChange = rate * stepTime.count();
    return std::abs(target - value) <= maxChange ? target : value + std::copysign(maxChange, target - value);
}

} // namespace

CarControls CarControls::from(const Controls& controls)
{
    const Steer steer = controls[0].value_or(controls[1].value_or(Steer{0.5, 0.5}));
    return {wheelAxis.valueAt(steer.x - 0.5), pedalAxis.valueAt(0.5 - steer.y)};
}

Steer CarControls::steer() const
{
    return {0.5 + wheelAxis.offsetFor(wheel), 0.5 - pedalAxis.offsetFor(pedal)};
}

void Gearbox::step(double pedal, double topSpeed, const Acceleration& acceleration)
{
    gearChangeTimer_ -= stepTime;
    if (pedal * speed_ < 0) {
        speed_ = moveTowards(speed_, 0, acceleration.brakes * (0.5 + std::abs(pedal) / 2));
        gearChangeTimer_ = gearChangeTime;
    } else if (pedal == 0 || (gearChangeTimer_ > 0s && speed_ == 0)) {
        speed_ = moveTowards(speed_, 0, acceleration.coasting);
        gear_ = speed_ == 0 ? Gear::Neutral : gear_;
    } else {
        gear_ = pedal > 0 ? Gear::Forward : Gear::Reverse;
        speed_ = moveTowards(speed_, std::copysign(topSpeed, pedal),
                             std::abs(speed_) < topSpeed ? acceleration.engine : acceleration.coasting);
    }
}

} // namespace curio::games::vehicle
