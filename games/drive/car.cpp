#include "games/drive/car.h"

namespace curio::games::drive {

namespace {

constexpr driving::Pull roadPull{.engine = 8, .brakes = 16, .coasting = 3};
constexpr driving::Pull grassPull{.engine = 6, .brakes = 14, .coasting = 13};
constexpr double grassSpeed = 10;
constexpr double grassGrip = 9;
constexpr double reverseSpeed = 6;
constexpr double skidDrag = 4;

/// Half the real pull, so that a hill is felt but never stops the car.
constexpr double hillPull = 4.9;
constexpr double treeReach = 1.7;

} // namespace

bool Car::step(const driving::Pedals& pedals, const Track& track)
{
    const Terrain& terrain = track.terrain();
    const double seconds = stepTime.count();
    onRoad_ = track.onRoad(pose_.at);
    const double wanted =
        (pedals.pedal < 0 ? reverseSpeed : topSpeed) * (0.35 + 0.65 * std::abs(pedals.pedal));
    gearbox_.step(pedals.pedal, onRoad_ ? wanted : std::min(wanted, grassSpeed),
                  onRoad_ ? roadPull : grassPull);

    const double asked = pedals.wheel * fullLockAt(speed());
    const double tightest = (onRoad_ ? roadGrip : grassGrip) / std::max(1.0, speed() * speed());
    skidding_ = std::abs(asked) > tightest;
    if (std::abs(speed()) > 1) {
        const double slope = (terrain.heightAt(pose_.place(1.5)) - terrain.heightAt(pose_.place(-1.5))) / 3;
        gearbox_.push(
            -(hillPull * std::clamp(slope, -0.5, 0.5) + (skidding_ ? std::copysign(skidDrag, speed()) : 0)) *
            seconds);
    }

    const Pose next = pose_.rolled(speed() * seconds, std::clamp(asked, -tightest, tightest));
    const Cell cell = terrain.cellOf(next.at);
    if (track.hasTree(cell) && distance(terrain.middleOf(cell), next.at) < treeReach) {
        const bool hard = std::abs(speed()) > 2;
        gearbox_.push(-1.4 * speed());
        return hard;
    }
    pose_ = next;
    return false;
}

} // namespace curio::games::drive
