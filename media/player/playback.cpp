#include "media/player/playback.h"

#include "media/audio/mix/mixer.h"

#include <algorithm>
#include <utility>

namespace curio::media {

namespace {

/// Encoders pad sound to a whole packet. Waiting for that would hold the last frame of every loop.
constexpr Seconds soundPadding = 100ms;

} // namespace

Playback::Playback(PlayId play, std::unique_ptr<DecoderHandle> handle, Mixer& mixer, Seconds stallTimeout)
    : play_(play),
      handle_(std::move(handle)),
      decoder_(handle_->decoder()),
      loaded_(*decoder_.loaded()),
      stallTimeout_(stallTimeout)
{
    mixer.push(Mixer::PlaySoundtrack{decoder_.soundtrack()});
    decoder_.decodeAhead();
}

void Playback::setPaused(bool paused)
{
    decoder_.soundtrack()->setPaused(paused);
}

DecodeProgress Playback::decoded() const
{
    return {.pictures = decoder_.picturesEnded() ? Seconds::max() : picturesEnd_,
            .sound = decoder_.soundEnded() ? Seconds::max() : decoder_.soundtrack()->written()};
}

std::optional<ClipEvent> Playback::advance(Instant now, ClipView& view)
{
    position_ = std::max(position_, decoder_.soundtrack()->position(now));
    showDueFrame(view);
    view.runningSince = decoder_.soundtrack()->begunAt();
    view.position = loaded_.length > 0s ? std::min(position_, loaded_.length) : position_;
    view.caption = loaded_.captions.textAt(decoder_.clip().from + position_);

    if (const auto last = end(); last && position_ >= *last)
        return ClipEvent{play_, ClipEvent::Kind::Ended};
    if (loaded_.still)
        return std::nullopt;
    // Decoding runs ahead, so what came before an error is still to be shown.
    if (auto failure = decoder_.failure(); failure && !next_ && position_ >= decoder_.soundtrack()->written())
        return ClipEvent{play_, ClipEvent::Kind::Failed, std::move(*failure)};
    if (stalled())
        return ClipEvent{play_, ClipEvent::Kind::Failed,
                         "it stopped part of the way through; it may be damaged"};
    return std::nullopt;
}

void Playback::showDueFrame(ClipView& view)
{
    const Clip& clip = decoder_.clip();
    while (next_ || (next_ = decoder_.takeFrame())) {
        picturesEnd_ = std::max(picturesEnd_, next_->end);
        if (next_->start > position_ || (clip.to && next_->start >= *clip.to - clip.from))
            return;
        view.picture = std::move(next_->picture);
        view.frame = framesTaken_++;
        next_.reset();
    }
}

/// Nothing while that is not yet known. The length that a file states will not do: one that was cut short
/// states too much, and some MP3 files only estimate it.
std::optional<Seconds> Playback::end() const
{
    const Clip& clip = decoder_.clip();
    if (loaded_.still)
        return loaded_.length;
    if (clip.to && position_ >= *clip.to - clip.from)
        return position_;
    if (next_ || !decoder_.picturesEnded() || !decoder_.soundEnded())
        return std::nullopt;
    const Seconds soundEnd = decoder_.soundtrack()->written();
    return loaded_.firstPicture && soundEnd < picturesEnd_ + soundPadding ? picturesEnd_ : soundEnd;
}

/// Measured on the clip's own clock, so that a pause is no stall.
bool Playback::stalled()
{
    const Seconds soundEnd = decoder_.soundtrack()->written();
    if (std::exchange(delivered_, picturesEnd_ + soundEnd) != picturesEnd_ + soundEnd)
        lastDelivery_ = position_;
    return position_ > std::max({lastDelivery_, picturesEnd_, soundEnd}) + stallTimeout_;
}

} // namespace curio::media
