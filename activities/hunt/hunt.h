#pragma once

#include "activities/activity.h"

namespace curio::activities::hunt {

struct Target {
    std::string code;
    Clue clue{}; ///< without one, the item's own picture and label
};

struct Rules {
    std::vector<Target> targets; ///< at least one
    bool inOrder = false;
    bool remembersAlways = false;
    std::optional<ClipId> finale{};
};

/// Long enough for a child to fetch something from the far end of a gallery.
constexpr Seconds fetchingTime = 5min;

std::unique_ptr<Activity> start(Rules rules, const Start& start);

ActivityKind kind();

} // namespace curio::activities::hunt
