#pragma once

#include "common/files/file_stamp.h"
#include "media/decode/decoder.h"
#include "media/player/player.h"

namespace curio::media {

/// Keeps a small copy of the first frame of many more clips than can be kept loaded, to show while one loads.
/// One thread may call it.
class FirstFrameCache {
public:
    FirstFrameCache(const PlayerLimits& limits, JobThreads& jobs);

    /// Likeliest first.
    void setClips(const std::vector<Clip>& clips);

    void dropChangedFiles();

    /// With `mayLoad`, starts on the next clip: one at a time, in the background.
    void update(Instant now, bool mayLoad);

    /// Drops the load in progress, to be done later: a clip that is to play needs its processor and memory.
    void cancelLoad();

    /// The loaded clip, with its picture downscaled. Null if it is not cached, or its file has changed.
    const LoadedClip* find(const Clip& clip) const;

private:
    struct Entry {
        Clip clip;
        FileStamp stamp{}; ///< when it last began to load
        std::unique_ptr<DecoderHandle> handle;
        std::optional<LoadedClip> loaded;
        Instant retryAt;
    };

    PlayerLimits limits_;
    JobThreads& jobs_;
    std::vector<Entry> entries_;
};

} // namespace curio::media
