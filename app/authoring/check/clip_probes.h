#pragma once

#include "common/progress.h"
#include "media/probe/probe.h"

#include <map>
#include <set>

namespace curio::authoring {

/// What probing has found out about files, so that none is probed twice.
class ClipProbes {
public:
    /// Probes those that are new, several at a time. A file that has several names is probed once.
    void probe(const std::set<std::filesystem::path>& files, const ProgressReporter& reporter);

    const media::ClipInfo& at(const std::filesystem::path& file) const { return facts_.at(file); }

private:
    std::map<std::filesystem::path, media::ClipInfo> facts_;
};

} // namespace curio::authoring
