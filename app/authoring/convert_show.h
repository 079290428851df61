#pragma once

#include "app/authoring/work.h"
#include "common/form/problem.h"

#include <filesystem>

namespace curio::authoring {

struct ConvertRules {
    bool everyClip = false;     ///< also those that play well, to even out their loudness
    bool selfContained = false; ///< leave alone what lies outside the show's folder
};

struct Conversion {
    std::filesystem::path original; ///< relative to the show, like `copy`
    std::filesystem::path copy;
    std::string reason; ///< such as "HDR"
};

struct ConvertedShow {
    std::vector<Conversion> made;
    Problems problems; ///< the map's, and each clip that could not be mended
};

/// Makes well-behaved copies of the clips that would play badly, where content/converted.h says. A copy
/// appears whole or not at all, and neither the originals nor the map are touched. Runs ffmpeg and
/// heif-convert.
ConvertedShow convertShow(const std::filesystem::path& show, const ConvertRules& rules = {},
                          const Work& work = {});

} // namespace curio::authoring
