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

    /// The same for as long as the problem is, whatever lines come and go above it.
    std::string identity() const;
};

using Problems = std::vector<Problem>;

bool anyError(const Problems& problems);

/// Drops repeats, and sorts by line, with those of a file as a whole last.
void sortAndDeduplicate(Problems& problems);

} // namespace curio
