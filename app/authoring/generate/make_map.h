#pragma once

#include "common/form/problem.h"

#include <filesystem>

namespace curio::authoring {

struct MapRules {
    /// An existing map gains the staff cards that it lacks only if asked: its owner may have removed them.
    enum class StaffCards { Keep, Complete, Renew };

    StaffCards staffCards = StaffCards::Keep;
    std::filesystem::path spreadsheet{}; ///< empty for the folder's own, if it has one
};

struct MadeMap {
    struct Addition {
        std::string place; ///< a code, or intro, idle or unknown
        std::string what;  ///< a file, a game or a command
    };

    std::filesystem::path mapFile;
    std::string before; ///< the file's bytes; empty if there is none
    std::string after;
    bool isNew = false;
    std::vector<std::string> updated; ///< the codes of the entries that changed
    std::vector<Addition> added;
    Problems problems; ///< files that were left out, and why
};

/// A commented map for a folder of media. A map that is there already gains the new files, and what
/// has changed in the spreadsheet. Writes nothing. Throws std::runtime_error if the map cannot be parsed.
MadeMap makeMap(const std::filesystem::path& folder, const MapRules& rules = {});

} // namespace curio::authoring
