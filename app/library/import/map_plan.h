// Decides what the show's map is after an import, and what the source's own map should then be.
#pragma once

#include "app/library/import/incoming.h"
#include "app/library/import/source.h"
#include "content/yaml/editor.h"

namespace curio::library {

struct MapInputs {
    const ImportSource& source;
    const Library& library;
    const Incoming& incoming;
    const Staging& staging; ///< with every file of the next version but the map
    Renames renames;        ///< of the files that the show's own map names
    bool adds = false;      ///< the source adds to the show, and does not replace it
    bool isWhole = false;   ///< the source's map is taken as it is
    bool replacesDemo = false;
};

struct MapPlan {
    SourceFile forShow;
    bool isFresh = false; ///< made from nothing

    /// Nothing if the source's map needs no change, or could be changed only by losing its comments.
    std::optional<SourceFile> forSource;
    bool gainedFiles = false;
};

/// Nothing if there is an error among the problems.
std::optional<MapPlan> planMap(const MapInputs& inputs, Problems& problems);

/// Whether a map says that it is only a part of a show.
bool addsOnly(const Node& map);

/// Moves each problem of the planned map to the same value's place in `typed`, the map that the owner has.
/// One about a value that is not there loses its place.
void relocate(Problems& problems, const SourceFile& planned, const std::optional<SourceFile>& typed);

} // namespace curio::library
