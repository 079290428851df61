#pragma once

#include "app/authoring/work.h"
#include "media/probe.h"

#include <map>
#include <set>

namespace curio::authoring {

using Survey = std::map<std::filesystem::path, media::ClipFacts>;

/// Probes the files, several at a time. A file that has several names is probed once.
Survey surveyClips(const std::set<std::filesystem::path>& files, const Work& work);

} // namespace curio::authoring
