#include "games/vehicle/pedals.h"

namespace curio::games::driving {

namespace {

/// Distances from the middle of the player's reach: nothing happens within `slack`, and all of it by `full`.
struct Travel {
    double slack;
    double full;

    double valueAt(double offset) const
    {
        return std::copysign(std::clamp((std::abs(offset) - slack) / (full - slack), 0.0, 1.0), offset);
    }

    double offsetFor(double value) const
    {
        return value == 0 ? 0 : std::copysign(slack + (full - slack) * std::min(1.0, std::abs(value)), value);
    }
};

constexpr Travel wheelTravel{0.025, 0.44};
constexpr Travel pedalTravel{0.15, 0.44};

/// Long enough to let go of the brake without rolling back.
constexpr Seconds gearChangeTime = 450ms;

double towards(double value, double goal, double rate)
{
    const double reach = rate * stepTime.count();
    return std::abs(goal - value) <= reach ? goal : value + std::copysign(reach, goal - value);
}

} // namespace

Pedals Pedals::of(const Controls& controls)
{
    const Steer steer = controls[0].value_or(controls[1].value_or(Steer{0.5, 0.5}));
    return {wheelTravel.valueAt(steer.x - 0.5), pedalTravel.valueAt(0.5 - steer.y)};
}

Steer Pedals::steer() const
{
    return {0.5 + wheelTravel.offsetFor(wheel), 0.5 - pedalTravel.offsetFor(pedal)};
}

void Gearbox::step(double pedal, double topSpeed, const Pull& pull)
{
    restLeft_ -= stepTime;
    if (pedal * speed_ < 0) {
        speed_ = towards(speed_, 0, pull.brakes * (0.5 + std::abs(pedal) / 2));
        restLeft_ = gearChangeTime;
    } else if (pedal == 0 || (restLeft_ > 0s && speed_ == 0)) {
        speed_ = towards(speed_, 0, pull.coasting);
        gear_ = speed_ == 0 ? Gear::Neutral : gear_;
    } else {
        gear_ = pedal > 0 ? Gear::Forward : Gear::Reverse;
        speed_ = towards(speed_, std::copysign(topSpeed, pedal),
                         std::abs(speed_) < topSpeed ? pull.engine : pull.coasting);
    }
}

} // namespace curio::games::driving
