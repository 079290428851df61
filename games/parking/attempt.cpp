#include "games/parking/attempt.h"

#include <utility>

namespace curio::games::parking {

namespace {

/// Metres a second, for the three levels of throttle.
constexpr std::array forwardSpeeds{0.9, 1.9, 3.3};
constexpr std::array reverseSpeeds{0.7, 1.3, 2.0};
constexpr driving::Pull carPull{.engine = 2.6, .brakes = 7, .coasting = 3};
constexpr double wheelSpeed = 4 * fullLock; // radians a second

/// Longer than it takes to change one's mind and gear.
constexpr Seconds settlingTime = 2200ms;
constexpr double nearBay = 0.5;

/// A bumper may hang this far over the bay's line.
constexpr double overhang = 0.12;

/// Leaning on a car is one hit, until the player has got this far from it.
constexpr double freshBump = 0.25;

constexpr Seconds bestTime = 10s;
constexpr Seconds pointlessTime = 90s;
constexpr double pointlessSkew = 0.26; // the sine of 15 degrees

/// `most` for no error, falling evenly to nothing at `pointless`.
int pointsFor(double error, double pointless, int most)
{
    return static_cast<int>(std::lround(most * std::clamp(1 - error / pointless, 0.0, 1.0)));
}

} // namespace

Attempt::Attempt(Lot lot) : lot_(std::move(lot)), axle_{lot_.start.place(-axleToMiddle), lot_.start.heading}
{}

void Attempt::steer(const driving::Pedals& pedals)
{
    pedals_ = verdict_ ? driving::Pedals{pedals_.wheel} : pedals;
    const double reach = wheelSpeed * stepTime.count();
    wheelAngle_ += std::clamp(pedals_.wheel * fullLock - wheelAngle_, -reach, reach);
}

Bump Attempt::step()
{
    if (verdict_)
        return Bump::None;
    time_ += stepTime;
    const auto level = static_cast<std::size_t>(std::max(0.0, std::ceil(3 * std::abs(pedals_.pedal)) - 1));
    gearbox_.step(pedals_.pedal, (pedals_.pedal > 0 ? forwardSpeeds : reverseSpeeds)[level], carPull);
    const Bump bump = move();

    const bool standing = gearbox_.speed() == 0 && lot_.bay.holds(car().middle.at, nearBay);
    standing_ = standing ? standing_ + stepTime : 0s;
    if (settled() >= 1 || time_ >= timeLimit) {
        gearbox_ = {};
        verdict_ = judge();
    }
    return bump;
}

/// A step is at most 14 mm, far less than a car's width, so refusing one that overlaps is enough.
Bump Attempt::move()
{
    const double distance = gearbox_.speed() * stepTime.count();
    if (distance == 0)
        return Bump::None;
    const Pose next = axle_.rolled(distance, curvature());
    const Patch moved = carOn(next);
    const auto struck = std::ranges::find_if(lot_.cars, [&moved](const Patch& other) {
        return moved.holds(other.middle.at, carLength / 2 + 0.2) && gapBetween(moved, other).width == 0;
    });
    if (struck == lot_.cars.end() && gapToKerb(moved).width > 0) {
        axle_ = next;
        rolledSinceBump_ += std::abs(distance);
        return Bump::None;
    }

    gearbox_.stop();
    const bool fresh = std::exchange(rolledSinceBump_, 0) >= freshBump;
    if (struck == lot_.cars.end())
        return fresh ? Bump::Kerb : Bump::None;
    if (!fresh && !hits_.empty())
        return Bump::None;
    hits_.push_back(gapBetween(moved, *struck).at);
    return Bump::Car;
}

double Attempt::clearance() const
{
    const double way = gearbox_.gear() == driving::Gear::Reverse ? -1 : 1;
    const Patch bumper{{car().middle.place(way * carLength / 2), axle_.heading}, 0, carWidth * 0.6};
    double nearest = gapToKerb(bumper).width;
    for (const Patch& other : lot_.cars)
        nearest = std::min(nearest, gapBetween(bumper, other).width);
    return nearest;
}

double Attempt::settled() const
{
    return std::min(1.0, standing_ / settlingTime);
}

Verdict Attempt::judge() const
{
    const Patch& bay = lot_.bay;
    Verdict verdict{.hitCar = !hits_.empty(), .inBay = std::ranges::all_of(car().corners(), [&](Metres at) {
                                                  return bay.holds(at, overhang);
                                              })};
    if (!verdict.inBay)
        return verdict;
    const Metres middle = car().middle.at;
    const double offCentre = (std::abs(bay.middle.aheadOf(middle)) / (bay.length - carLength + 2 * overhang) +
                              std::abs(bay.middle.asideOf(middle)) / (bay.width - carWidth + 2 * overhang));
    const int share = verdict.hitCar ? 2 : 1;
    verdict.timePoints =
        pointsFor((time_ - bestTime).count(), (pointlessTime - bestTime).count(), 400 / share);
    verdict.straightPoints = pointsFor(std::abs(dot(axle_.heading, driving::rightOf(bay.middle.heading))),
                                       pointlessSkew, 300 / share);
    verdict.centrePoints = pointsFor(offCentre, 1, 300 / share);
    return verdict;
}

} // namespace curio::games::parking
