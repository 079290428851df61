#pragma once

#include "common/progress.h"
#include "media/cache/clip_cache.h"

#include <vector>

namespace curio::media {

struct PrepareCounts {
    int ready = 0;
    int withoutRoom = 0;      ///< whose copy did not fit in the cache
    int failed = 0;           ///< that cannot be played
    std::uintmax_t bytes = 0; ///< of the copies of those that are ready
};

/// Fills the cache with what these clips lack: first each one's loudness and lead-in, in order, and then the
/// whole copies, which take far longer.
PrepareCounts prepareClips(const std::vector<Clip>& clips, const ClipCache& cache,
                           const ProgressReporter& reporter = {});

/// After a process has crashed in prepareClips(): leaves the clip that it was on without a copy, for good.
void giveUpOnLastClip(const ClipCache& cache);

} // namespace curio::media
