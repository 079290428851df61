#pragma once

#include "common/form/node.h"

#include <string>
#include <vector>

namespace curio {

/// Something wrong in an owner's file.
struct Problem {
    enum class Level { Error, Warning };

    Level level = Level::Error;
    std::string file;
    Place place;
    std::string message; ///< the cause, then the cure

    /// `content.yaml:14:9: message`
    std::string describe() const;
};

using Problems = std::vector<Problem>;

bool anyError(const Problems& problems);

} // namespace curio
