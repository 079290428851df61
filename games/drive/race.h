#pragma once

#include "games/drive/car.h"
#include "games/drive/ghost.h"

namespace curio::games::drive {

struct Lap {
    Seconds time;
    bool clean; ///< through every gate
};

/// The rules of Drive, with no picture and no sound.
class Race {
public:
    enum class Event { None, Gate, MissedGate, LapEnded, Respawned, HitTree };

    /// The ghost is the best lap of earlier races, if there were any.
    Race(std::shared_ptr<const Track> track, int lapCount, Ghost ghost = {});

    Event step(const CarControls& controls);

    const Track& track() const { return *track_; }
    const Car& car() const { return car_; }
    const Ghost& ghost() const { return ghost_; }
    const std::vector<Lap>& laps() const { return laps_; }
    int lapCount() const { return lapCount_; }
    Seconds lapTime() const { return stepTime * lapSteps_; }

    /// Counted from 1; gateCount for the finish line.
    std::size_t nextGate() const { return nextGate_; }
    bool missedGate() const { return missedGate_; }

    /// Of this race's clean laps.
    std::optional<Seconds> bestLap() const;

    /// Every lap is driven, or the time is up.
    bool over() const;

private:
    Event passGates(Vec2 from);
    void endLap();
    bool respawnIfLost();

    std::shared_ptr<const Track> track_;
    int lapCount_;
    Car car_;
    Ghost ghost_;
    std::vector<Pose> recording_; ///< of this lap
    std::vector<Lap> laps_;
    int lapSteps_ = 0;
    Seconds raceTime_{0};
    std::size_t nextGate_ = 1;
    bool missedGate_ = false;
    std::size_t lastOnRoad_ = 0;
    Seconds offRoadFor_{0};
};

} // namespace curio::games::drive
