#pragma once

#include "app/authoring/work.h"
#include "common/form/problem.h"
#include "content/show.h"

namespace curio::authoring {

struct CheckRules {
    /// For a show that is to be copied: a path or link that leads out of its folder is an error, not a
    /// warning, and the clip is not decoded.
    bool selfContained = false;
    bool toBeConverted = false; ///< so that what converting is sure to mend is no problem
};

struct CheckedShow {
    content::Show show; ///< without the items whose clips will not play as the map says
    Problems problems;  ///< in the order of their lines, then those of the show as a whole
};

/// Checks the map, decodes each clip and reads its captions. `show` is a folder or a map.
CheckedShow checkShow(const std::filesystem::path& show, const CheckRules& rules = {}, const Work& work = {});

} // namespace curio::authoring
