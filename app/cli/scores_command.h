#pragma once

#include "app/cli/exit_status.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace curio::cli {

struct ScoresOptions {
    std::filesystem::path stateFolder;
    std::string game;  ///< empty for every game; for export and import, the first
    std::string board; ///< empty for every board; for export and import, the game's usual one
    bool today = false;
    bool json = false;
    std::vector<std::string> names; ///< to remove
    std::vector<std::int64_t> ids;  ///< to remove
    std::filesystem::path file;     ///< to import, or to export to; empty for standard output
};

ExitStatus listScores(const ScoresOptions& options);
ExitStatus removeScores(const ScoresOptions& options);
ExitStatus clearScores(const ScoresOptions& options);
ExitStatus undoScoreRemoval(const ScoresOptions& options);
ExitStatus exportScores(const ScoresOptions& options);
ExitStatus importScores(const ScoresOptions& options);

} // namespace curio::cli
