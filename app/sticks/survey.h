#pragma once

#include "common/form/problem.h"

#include <filesystem>

namespace curio::sticks {

/// What the box writes on a stick, besides a map, has a name that starts like one of these.
constexpr std::string_view reportStem = "curio-report";
constexpr std::string_view cardsStem = "curio-cards";

/// Limits on a show's folder, each far above real use.
constexpr std::size_t mostFiles = 20'000;
constexpr int mostFolderDepth = 12;

struct Cargo {
    std::filesystem::path name;   ///< relative to the folder
    std::filesystem::path source; ///< with any link followed
    std::uintmax_t bytes = 0;
    std::filesystem::file_time_type changedAt;
};

/// A folder's ordinary files, by name, less the litter that computers leave and the box's own reports and
/// cards.
struct Survey {
    std::vector<Cargo> files;
    Problems problems; ///< links that lead out, devices, and anything that cannot be read

    std::uintmax_t bytes() const;

    /// Differs once any file has been added, removed or changed.
    std::string fingerprint() const;
};

Survey survey(const std::filesystem::path& folder);

/// A stick's `curio` folder, in any letter case; empty if it has none.
std::filesystem::path curioFolderOn(const std::filesystem::path& stick);

/// By their spelling alone, so links must have been followed. A folder is inside itself.
bool liesInside(const std::filesystem::path& path, const std::filesystem::path& folder);

} // namespace curio::sticks
