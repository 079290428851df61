#include "games/drive/race.h"

#include <utility>

namespace curio::games::drive {

namespace {

/// Both allow for running wide; the finish line more so, since missing it leaves a whole lap untimed.
constexpr double gateHalfWidth = roadHalfWidth + 4;
constexpr double finishHalfWidth = roadHalfWidth + 8;

/// A small child may never find the road again.
constexpr Seconds offRoadTimeout = 8s;

/// The race ends when a car at this speed, in metres a second, would have finished.
constexpr double minAverageSpeed = 7;

bool crosses(const Pose& gate, double halfWidth, Vec2 from, Vec2 to)
{
    return gate.forwardOffset(from) < 0 && gate.forwardOffset(to) >= 0 &&
           std::abs(gate.rightOffset(to)) <= halfWidth;
}

} // namespace

Race::Race(std::shared_ptr<const Track> track, int lapCount, Ghost ghost)
    : track_(std::move(track)), lapCount_(lapCount), car_(track_->gate(0)), ghost_(std::move(ghost))
{}

Race::Event Race::step(const CarControls& controls)
{
    if (over()) { // it rolls to a halt
        car_.step({}, *track_);
        return Event::None;
    }
    if (lapSteps_++ % std::lround(Ghost::sampleInterval / stepTime) == 0)
        recording_.push_back(car_.pose());
    raceTime_ += stepTime;

    const Vec2 from = car_.pose().at;
    if (car_.step(controls, *track_))
        return Event::HitTree;
    if (const Event event = passGates(from); event != Event::None)
        return event;
    return respawnIfLost() ? Event::Respawned : Event::None;
}

Race::Event Race::passGates(Vec2 from)
{
    const Vec2 to = car_.pose().at;
    // With no gate behind it, the car has only backed over the line.
    if (nextGate_ > 1 && crosses(track_->gate(0), finishHalfWidth, from, to)) {
        endLap();
        return Event::LapEnded;
    }
    for (std::size_t gate = nextGate_; gate < Track::gateCount; ++gate)
        if (crosses(track_->gate(gate), gateHalfWidth, from, to)) {
            const bool skipped = std::exchange(nextGate_, gate + 1) != gate;
            missedGate_ |= skipped;
            return skipped ? Event::MissedGate : Event::Gate;
        }
    return Event::None;
}

void Race::endLap()
{
    const Lap lap{std::chrono::round<std::chrono::duration<int, std::centi>>(lapTime()),
                  !missedGate_ && nextGate_ == Track::gateCount};
    if (lap.clean && (ghost_.poses.empty() || lap.time < ghost_.time))
        ghost_ = {lap.time, recording_};
    laps_.push_back(lap);
    recording_.clear();
    lapSteps_ = 0;
    nextGate_ = 1;
    missedGate_ = false;
}

/// Puts the car back where it left the road, so that a respawn is never a short cut.
bool Race::respawnIfLost()
{
    const Terrain& terrain = track_->terrain();
    if (car_.onRoad())
        lastOnRoad_ = track_->nearestRoad(car_.pose().at);
    offRoadFor_ = car_.onRoad() ? 0s : offRoadFor_ + stepTime;
    if (terrain.contains(terrain.cellOf(car_.pose().at)) && offRoadFor_ < offRoadTimeout)
        return false;
    car_ = Car(track_->roadAt(lastOnRoad_ + track_->road().size() - 1));
    return true;
}

std::optional<Seconds> Race::bestLap() const
{
    std::optional<Seconds> best;
    for (const Lap& lap : laps_)
        if (lap.clean)
            best = std::min(lap.time, best.value_or(lap.time));
    return best;
}

bool Race::over() const
{
    return std::ssize(laps_) >= lapCount_ ||
           raceTime_ >= Seconds(lapCount_ * track_->lapLength() / minAverageSpeed);
}

} // namespace curio::games::drive
