#pragma once

#include "media/decode/decoder.h"
#include "media/player/player.h"

namespace curio::media {

class Mixer;

/// One playback of a loaded clip: picks the frame and caption that its clock has reached, and detects its
/// end. Destroying it fades its sound out.
class Playback {
public:
    Playback(PlayId play, std::unique_ptr<DecoderHandle> handle, Mixer& mixer, Seconds stallTimeout);

    /// Brings `view` up to date. Returns Ended or Failed once it is over.
    std::optional<ClipEvent> advance(Instant now, ClipView& view);

    void setPaused(bool paused);
    DecodeProgress decoded() const;

private:
    void showDueFrame(ClipView& view);
    std::optional<Seconds> end() const;
    bool stalled();

    PlayId play_;
    std::unique_ptr<DecoderHandle> handle_;
    Decoder& decoder_;
    const LoadedClip& loaded_;
    Seconds stallTimeout_;
    Seconds position_{0};
    std::int64_t framesTaken_ = 0;
    std::optional<VideoFrame> next_; ///< decoded, but not yet due
    Seconds picturesEnd_{0};         ///< of the frames taken so far
    Seconds delivered_{0};           ///< how far pictures and sound have come, added together
    Seconds lastDelivery_{0};        ///< the position when that last grew
};

} // namespace curio::media
