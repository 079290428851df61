#pragma once

#include "media/decode/reel.h"
#include "media/player/player.h"

namespace curio::media {

class Mixer;

/// One playing of a loaded clip: picks the frame and caption that its clock has reached, and says when it is
/// over. Destroying it fades its sound out.
class Playback {
public:
    Playback(PlayId play, std::unique_ptr<Reel> reel, Mixer& mixer, Seconds stallTime);

    /// Brings `view` up to date. Returns Ended or Failed once it is over.
    std::optional<ClipEvent> advance(Instant now, ClipView& view);

    void setPaused(bool paused);
    Decoded decoded() const;

private:
    void showDueFrame(ClipView& view);
    std::optional<Seconds> end() const;
    bool stalled();

    PlayId play_;
    std::unique_ptr<Reel> reel_;
    Decoder& decoder_;
    const LoadedClip& loaded_;
    Seconds stallTime_;
    Seconds position_{0};
    std::int64_t framesTaken_ = 0;
    std::optional<VideoFrame> next_; ///< decoded, but not yet due
    Seconds picturesEnd_{0};         ///< of the frames taken so far
    Seconds delivered_{0};           ///< how far pictures and sound have come, added together
    Seconds lastDelivery_{0};        ///< the position when that last grew
};

} // namespace curio::media
