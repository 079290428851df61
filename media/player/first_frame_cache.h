#pragma once

#include "common/files/file_stamp.h"
#include "media/decode/reel.h"
#include "media/player/player.h"

namespace curio::media {

/// Keeps a small copy of the first frame of many more clips than can be kept loaded, to show while one loads.
/// One thread may call it.
class FirstFrames {
public:
    FirstFrames(const PlayerLimits& limits, Crew& crew);

    /// Likeliest first.
    void want(const std::vector<Clip>& clips);

    /// Forgets files that have changed. With `mayLoad`, starts on the next clip: one at a time, in the
    /// background.
    void tend(Instant now, bool mayLoad);

    /// Drops the load in progress, to be done later: a clip that is to play needs its processor and memory.
    void giveWay();

    /// How the clip opens, with a miniature for its picture. Null if that is not known of the file as it is
    /// now.
    const LoadedClip* find(const Clip& clip) const;

private:
    struct Entry {
        Clip clip;
        FileStamp stamp{}; ///< when it last began to load
        std::unique_ptr<Reel> reel;
        std::optional<LoadedClip> opening;
        Instant retryAt;
    };

    static void takeAll(Entry& entry);

    PlayerLimits limits_;
    Crew& crew_;
    std::vector<Entry> entries_;
    Instant nextFileCheck_;
};

} // namespace curio::media
