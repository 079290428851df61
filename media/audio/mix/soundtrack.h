#pragma once

#include "common/threads/wake_signal.h"
#include "media/audio/mix/format.h"

#include <atomic>
#include <optional>
#include <span>
#include <vector>

namespace curio::media {

/// A clip's sound on its way from the decoder to the mixer, and the clip's clock.
///
/// The clock is the count of frames that the mixer has taken. It runs on through silence, so a clip with no
/// sound, or whose sound ends early, keeps time like any other; sound that comes late is skipped.
class Soundtrack {
public:
    Soundtrack();

    // For the decoder's thread.

    /// Blocks until there is room for the frames, or until close().
    void write(Seconds start, std::span<const Stereo> frames);

    // For the mixer.

    /// Adds the next frames to `mix`, which begins to be heard at `now`. If the sound ends among them,
    /// `follower` goes on from the very next frame; returns whether it has.
    bool mixInto(std::span<Stereo> mix, Instant now, Soundtrack* follower = nullptr);
    bool finished() const { return closed_ && level_ == 0; }

    // For any thread.

    /// The position being heard. It is extrapolated between buffers, but never passes what was mixed.
    Seconds position(Instant now) const;

    /// When the mixer took its first frames; nothing until then.
    std::optional<Instant> begunAt() const;

    /// How far the decoder has come.
    Seconds written() const { return timeOf(written_); }

    void setPaused(bool paused) { paused_ = paused; }

    /// Nothing is heard after it.
    void setEnd(Seconds end) { end_ = framesIn(end); }
    bool hasReachedEnd() const { return played_ >= end_; }

    /// Fades out permanently, and unblocks write().
    void close();
    bool closed() const { return closed_; }

private:
    void append(Frames count, const Stereo* frames);
    void continueFrom(const Soundtrack& before);

    std::vector<Stereo> ringBuffer_; ///< from played_ to written_ is the mixer's, the rest the decoder's
    std::atomic<Frames> written_ = 0;
    std::atomic<Frames> played_ = 0;
    std::atomic<Frames> end_ = INT64_MAX;
    std::atomic<double> startedAt_ = 0; ///< the Instant of position 0, had it always run as it does now
    std::atomic<Instant> begunAt_;
    std::atomic<bool> paused_ = false;
    std::atomic<bool> closed_ = false;
    std::atomic<bool> writerWaiting_ = false;
    WakeSignal spaceFreed_;

    // Only the mixer uses the rest.
    float level_ = 0;     ///< of the fade, from 0 to 1
    Stereo last_;         ///< the last frame that was mixed
    float usualStep_ = 0; ///< the largest recent change from one frame to the next
    Stereo joinOffset_;   ///< added, less and less, to hide a step where it followed another
};

} // namespace curio::media
