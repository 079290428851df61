#include "games/drive/car.h"

namespace curio::games::drive {

namespace {

constexpr vehicle::Acceleration roadAcceleration{.engine = 8, .brakes = 16, .coasting = 3};
constexpr vehicle::Acceleration grassAcceleration{.engine = 6, .brakes = 14, .coasting = 13};
constexpr double grassSpeed = 10;
constexpr double grassGrip = 9;
constexpr double reverseSpeed = 6;
constexpr double skidDrag = 4;

/// Half of real gravity, so that a hill slows the car but never stops it.
constexpr double gravity = 4.9;
constexpr double treeRadius = 1.7;

} // namespace

bool Car::step(const CarControls& controls, const Track& track)
{
    const Terrain& terrain = track.terrain();
    const double seconds = stepTime.count();
    onRoad_ = track.onRoad(pose_.at);
    const double targetSpeed =
        (controls.pedal < 0 ? reverseSpeed : topSpeed) * (0.35 + 0.65 * std::abs(controls.pedal));
    gearbox_.step(controls.pedal, onRoad_ ? targetSpeed : std::min(targetSpeed, grassSpeed),
                  onRoad_ ? roadAcceleration : grassAcceleration);

    const double curvature = controls.wheel * fullLockAt(speed());
    const double maxCurvature = (onRoad_ ? roadGrip : grassGrip) / std::max(1.0, speed() * speed());
    skidding_ = std::abs(curvature) > maxCurvature;
    if (std::abs(speed()) > 1) {
        const double slope =
            (terrain.heightAt(pose_.toWorld(1.5)) - terrain.heightAt(pose_.toWorld(-1.5))) / 3;
        gearbox_.addSpeed(
            -(gravity * std::clamp(slope, -0.5, 0.5) + (skidding_ ? std::copysign(skidDrag, speed()) : 0)) *
            seconds);
    }

    const Pose next = pose_.advanced(speed() * seconds, std::clamp(curvature, -maxCurvature, maxCurvature));
    const Cell cell = terrain.cellOf(next.at);
    if (track.hasTree(cell) && distance(terrain.middleOf(cell), next.at) < treeRadius) {
        const bool hard = std::abs(speed()) > 2;
        gearbox_.addSpeed(-1.4 * speed());
        return hard;
    }
    pose_ = next;
    return false;
}

} // namespace curio::games::drive
