#include "games/parking/attempt.h"

#include <utility>

namespace curio::games::parking {

namespace {

/// Metres a second, for the three levels of throttle.
constexpr std::array forwardSpeeds{0.9, 1.9, 3.3};
constexpr std::array reverseSpeeds{0.7, 1.3, 2.0};
constexpr vehicle::Acceleration carAcceleration{.engine = 2.6, .brakes = 7, .coasting = 3};
constexpr double steeringRate = 4 * fullLock; // radians a second, at most

/// Longer than a pause to change gear, which must not end the attempt.
constexpr Seconds settlingTime = 2200ms;
constexpr double bayMargin = 0.5;

/// A bumper may hang this far over the bay's line.
constexpr double overhang = 0.12;

/// Repeated contact counts as one hit, until the car has moved this many metres.
constexpr double newHitDistance = 0.25;

constexpr Seconds fullPointsTime = 10s;
constexpr Seconds zeroPointsTime = 90s;
constexpr double zeroPointsSkew = 0.26; // the sine of 15 degrees

/// `maxPoints` for no error, falling linearly to 0 at `maxError`.
int pointsFor(double error, double maxError, int maxPoints)
{
    return static_cast<int>(std::lround(maxPoints * std::clamp(1 - error / maxError, 0.0, 1.0)));
}

} // namespace

Attempt::Attempt(Lot lot) : lot_(std::move(lot)), axle_{lot_.start.toWorld(-axleToMiddle), lot_.start.heading}
{}

void Attempt::steer(const CarControls& controls)
{
    controls_ = outcome_ ? CarControls{controls_.wheel} : controls;
    const double maxChange = steeringRate * stepTime.count();
    wheelAngle_ += std::clamp(controls_.wheel * fullLock - wheelAngle_, -maxChange, maxChange);
}

Collision Attempt::step()
{
    if (outcome_)
        return Collision::None;
    time_ += stepTime;
    const auto level = static_cast<std::size_t>(std::max(0.0, std::ceil(3 * std::abs(controls_.pedal)) - 1));
    gearbox_.step(controls_.pedal, (controls_.pedal > 0 ? forwardSpeeds : reverseSpeeds)[level],
                  carAcceleration);
    const Collision collision = move();

    const bool stopped = gearbox_.speed() == 0 && lot_.bay.contains(car().middle.at, bayMargin);
    stoppedFor_ = stopped ? stoppedFor_ + stepTime : 0s;
    if (settleProgress() >= 1 || time_ >= timeLimit) {
        gearbox_ = {};
        outcome_ = evaluate();
    }
    return collision;
}

/// A step is at most 14 mm, far less than a car's width, so rejecting an overlap needs no sweep.
Collision Attempt::move()
{
    const double distance = gearbox_.speed() * stepTime.count();
    if (distance == 0)
        return Collision::None;
    const Pose next = axle_.advanced(distance, curvature());
    const OrientedBox moved = carAt(next);
    const auto struck = std::ranges::find_if(lot_.cars, [&moved](const OrientedBox& other) {
        return moved.contains(other.middle.at, carLength / 2 + 0.2) && gapBetween(moved, other).width == 0;
    });
    if (struck == lot_.cars.end() && gapToKerb(moved).width > 0) {
        axle_ = next;
        movedSinceCollision_ += std::abs(distance);
        return Collision::None;
    }

    gearbox_.stop();
    const bool isNew = std::exchange(movedSinceCollision_, 0) >= newHitDistance;
    if (struck == lot_.cars.end())
        return isNew ? Collision::Kerb : Collision::None;
    if (!isNew && !hits_.empty())
        return Collision::None;
    hits_.push_back(gapBetween(moved, *struck).at);
    return Collision::Car;
}

double Attempt::clearance() const
{
    const double direction = gearbox_.gear() == Gear::Reverse ? -1 : 1;
    const OrientedBox bumper{
        {car().middle.toWorld(direction * carLength / 2), axle_.heading}, 0, carWidth * 0.6};
    double nearest = gapToKerb(bumper).width;
    for (const OrientedBox& other : lot_.cars)
        nearest = std::min(nearest, gapBetween(bumper, other).width);
    return nearest;
}

double Attempt::settleProgress() const
{
    return std::min(1.0, stoppedFor_ / settlingTime);
}

Outcome Attempt::evaluate() const
{
    const OrientedBox& bay = lot_.bay;
    const auto inBay = [&bay](Vec2 corner) { return bay.contains(corner, overhang); };
    Outcome outcome{.hitCar = !hits_.empty(), .inBay = std::ranges::all_of(car().corners(), inBay)};
    if (!outcome.inBay)
        return outcome;
    const Vec2 middle = car().middle.at;
    const double offCentre =
        (std::abs(bay.middle.forwardOffset(middle)) / (bay.length - carLength + 2 * overhang) +
         std::abs(bay.middle.rightOffset(middle)) / (bay.width - carWidth + 2 * overhang));
    const int divisor = outcome.hitCar ? 2 : 1;
    outcome.timePoints =
        pointsFor((time_ - fullPointsTime).count(), (zeroPointsTime - fullPointsTime).count(), 400 / divisor);
    outcome.straightPoints = pointsFor(std::abs(dot(axle_.heading, vehicle::rightOf(bay.middle.heading))),
                                       zeroPointsSkew, 300 / divisor);
    outcome.centrePoints = pointsFor(offCentre, 1, 300 / divisor);
    return outcome;
}

} // namespace curio::games::parking
