#pragma once

#include "app/authoring/work.h"
#include "common/form/problem.h"
#include "content/show.h"

namespace curio::authoring {

struct MapRules {
    std::string title; ///< of a new map; empty for the folder's name
    /// The entries of the show that this one replaces. Their cards are in print, so a file or staff command
    /// that had a code there keeps it.
    std::vector<content::Item> earlier;
    /// Whether an existing map gains the staff cards that it lacks. Its owner may have removed them.
    bool restoreStaffCards = false;
};

struct MadeMap {
    struct Addition {
        std::string place; ///< a code, or intro, idle or unknown
        std::string what;  ///< a file, a game or a command
    };

    std::filesystem::path mapFile;
    bool isNew = false;
    std::vector<Addition> added;
    Problems problems; ///< files that were left out, and why
};

/// Writes a commented map for a folder of media, and the schema beside it. A map that is there already gains
/// the new files and loses not a byte. Throws std::runtime_error, with the map untouched, if it cannot be
/// parsed or written.
MadeMap makeMap(const std::filesystem::path& folder, const MapRules& rules = {}, const Work& work = {});

} // namespace curio::authoring
