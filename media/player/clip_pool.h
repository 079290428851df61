#pragma once

#include "common/files/file_stamp.h"
#include "media/decode/reel.h"
#include "media/player/player.h"

namespace curio::media {

/// Keeps the likeliest clips loaded, within a budget of count and memory. One thread may call it.
class Pool {
public:
    Pool(const PlayerLimits& limits, Crew& crew);

    /// Likeliest first.
    void want(std::vector<Clip> clips);

    /// The clip's reel, loaded or on its way, if the pool has a good one; otherwise a new one.
    std::unique_ptr<Reel> take(Clip clip);

    /// Drops what is broken, stale or over budget. With `mayLoad`, starts on the next clip; they load one at
    /// a time, to leave a core for what is playing.
    void tend(Instant now, bool mayLoad);

    bool isLoaded(const Clip& clip) const;

private:
    using Stamps = std::pair<FileStamp, FileStamp>;

    struct Entry {
        Clip clip;
        std::unique_ptr<Reel> reel;
        Stamps stamps;                   ///< of its file and captions, when it last began to load
        std::optional<double> megabytes; ///< known once it has loaded
        Instant retryAt;
    };

    static Stamps stampsOf(const Clip& clip);
    std::unique_ptr<Reel> load(Clip clip) const;
    void forgetChangedFiles();
    void review(Entry& entry, Instant now) const;

    PlayerLimits limits_;
    Crew& crew_;
    std::vector<Entry> entries_;
    Instant nextFileCheck_;
    bool anyTaken_ = false;
};

} // namespace curio::media
