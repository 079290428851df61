#pragma once

#include "app/sticks/disk.h"

namespace curio::sticks {

/// Where the box keeps what a stick can replace or take away.
struct Holdings {
    std::filesystem::path show;
    std::filesystem::path settingsFile;
    std::filesystem::path stateFolder;
};

struct Exported {
    std::string folder;               ///< its name on the stick
    std::vector<std::string> leftOut; ///< and why
};

/// Copies the show, settings, scores, counts and log into a new folder on the stick. Throws
/// std::runtime_error.
Exported exportTo(const std::filesystem::path& stick, const Holdings& box, const OnProgress& progress,
                  const std::stop_token& stop);

} // namespace curio::sticks
