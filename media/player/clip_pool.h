#pragma once

#include "common/files/file_stamp.h"
#include "media/decode/decoder.h"
#include "media/player/player.h"

namespace curio::media {

/// Keeps the likeliest clips loaded, within a budget of count and memory. One thread may call it.
class ClipPool {
public:
    ClipPool(const PlayerLimits& limits, JobThreads& jobs);

    /// Likeliest first.
    void setClips(std::vector<Clip> clips);

    /// The pool's decoder, loaded or loading, unless it has failed or its file has changed; else a new one.
    std::unique_ptr<DecoderHandle> take(Clip clip);

    void dropChangedFiles();

    /// Drops what has failed or is over budget. With `mayLoad`, starts on the next clip; they load one at
    /// a time, to leave a core for what is playing.
    void update(Instant now, bool mayLoad);

    bool isLoaded(const Clip& clip) const;

private:
    using Stamps = std::pair<FileStamp, FileStamp>;

    struct Entry {
        Clip clip;
        std::unique_ptr<DecoderHandle> handle;
        Stamps stamps;                   ///< of its file and captions, when it last began to load
        std::optional<double> megabytes; ///< known once it has loaded
        Instant retryAt;
    };

    static Stamps stampsOf(const Clip& clip);
    std::unique_ptr<DecoderHandle> load(Clip clip) const;
    void checkLoad(Entry& entry, Instant now) const;

    PlayerLimits limits_;
    JobThreads& jobs_;
    std::vector<Entry> entries_;
    bool anyTaken_ = false;
};

} // namespace curio::media
