#pragma once

#include "games/drive/track.h"
#include "games/game.h"

namespace curio::games::drive {

/// A recorded lap, replayed as a ghost car.
struct Ghost {
    static constexpr Seconds sampleInterval = 24 * stepTime;

    Seconds time{0};
    std::vector<Pose> poses; ///< one for each sampleInterval

    /// Nothing once it has finished.
    std::optional<Pose> at(Seconds intoLap) const;
};

/// Whole numbers: a checksum of the road, the lap's milliseconds, and then four for each pose.
std::string ghostText(const Ghost& ghost, const Track& track);

/// It has no poses if the text is damaged, or was recorded on another road.
Ghost parseGhost(const std::string& text, const Track& track);

} // namespace curio::games::drive
