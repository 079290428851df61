#pragma once

#include "media/decode/clip_decoder.h"
#include "media/player/player.h"

namespace curio::media {

/// One playback of a loaded clip: picks the frame and caption that its clock has reached, and judges its end.
class Playback {
public:
    /// Puts the first picture in `view`.
    Playback(ClipDecoder& decoder, Seconds stallTimeout, ClipView& view);

    /// Brings `view` up to date. Returns an event once it is over.
    std::optional<ClipEvent> advance(Instant now, ClipView& view);

private:
    ClipEvent outcome(const DecodeState& state, Seconds end) const;
    bool stalled(const DecodeState& state) const;

    PlayId play_;
    ClipDecoder& decoder_;
    Seconds stallTimeout_;
    Seconds position_{0};
    Seconds pictureStart_{0};
    bool fellBehind_ = false;
};

} // namespace curio::media
