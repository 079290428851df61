#pragma once

#include "activities/activity.h"

namespace curio::activities::quiz {

struct Question {
    Clue ask{}; ///< without one, the first answer's label, and its picture partly hidden
    std::vector<std::string> answers; ///< the codes of the items that are right: at least one
    Clue hint{};                      ///< without one, the first answer's picture
};

struct Rules {
    std::vector<Question> questions; ///< at least one
    std::size_t length = 5;          ///< how many of them are asked
};

constexpr int pointsAtOnce = 100;
constexpr int pointsAfterHint = 50;

/// With no answer for this long the hint comes, and after as long again the answer.
constexpr Seconds thinkingTime = 30s;

std::unique_ptr<Activity> start(const Rules& rules, const Start& start);

ActivityKind kind();

} // namespace curio::activities::quiz
