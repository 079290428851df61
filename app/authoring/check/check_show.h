#pragma once

#include "app/authoring/check/clip_probes.h"
#include "common/form/form.h"
#include "content/model/show.h"

namespace curio::authoring {

using MediaList = std::vector<const content::Media*>;

/// Decodes each clip to its end, and reads its captions. Returns those that will not play as the map says.
std::set<const content::Media*> checkClips(const content::Show& show, const MediaList& clips,
                                           Problem::Level badCaptions, ClipProbes& probes, Form& form,
                                           const ProgressReporter& reporter);

/// The cause and cure for a file that the map names by a path or a link that leads out of its folder.
std::string outsideTheShow(const std::filesystem::path& name);

/// Warns of each staff card that a stranger could make.
void checkStaffCodes(const content::Show& show, Form& form);

struct CheckedShow {
    content::Show show; ///< without the items whose clips will not play as the map says
    Problems problems;  ///< in the order of their lines, then those of the show as a whole
};

/// The folder's own problems are files that are unused, or lie outside it.
enum class CheckScope { MapAndClips, FolderToo };

/// `show` is a folder or a map.
CheckedShow checkShow(const std::filesystem::path& show, const ProgressReporter& reporter = {},
                      CheckScope scope = CheckScope::FolderToo);

} // namespace curio::authoring
