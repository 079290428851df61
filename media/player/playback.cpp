#include "media/player/playback.h"

#include "media/decode/damage.h"

#include <algorithm>
#include <cmath>

namespace curio::media {

namespace {

constexpr Seconds longestLag = 1s;

/// A still that moves is drawn again at each step, which without a GPU takes some 15 ms.
constexpr Seconds stillStep{1.0 / 30};

} // namespace

Playback::Playback(ClipDecoder& decoder, Seconds stallTimeout, ClipView& view)
    : play_(view.play), decoder_(decoder), stallTimeout_(stallTimeout)
{
    if (auto first = decoder.takeFrame(Seconds::max())) {
        view.picture = std::move(first->picture);
        pictureStart_ = first->start;
    }
}

std::optional<ClipEvent> Playback::advance(Instant now, ClipView& view)
{
    using Kind = ClipEvent::Kind;
    Soundtrack& soundtrack = *decoder_.soundtrack();
    const DecodeState state = decoder_.state();
    const Seconds decoded = decoder_.picturesDecoded();
    position_ = std::max(position_, soundtrack.position(now));
    while (auto frame = decoder_.takeFrame(position_)) {
        view.picture = std::move(frame->picture);
        pictureStart_ = frame->start;
        view.frame += 1 + frame->skippedBefore;
    }
    view.runningSince = soundtrack.begunAt();
    view.position = state.skipped + (state.length > 0s ? std::min(position_, state.length) : position_);
    view.captions = decoder_.captionsAt(position_);
    if (const auto& ends = state.slideEnds; !ends.empty()) {
        const auto end = std::upper_bound(ends.begin(), ends.end() - 1, pictureStart_);
        const Seconds start = end == ends.begin() ? -state.skipped : *(end - 1);
        view.slide = end - ends.begin();
        view.stillProgress =
            *end > start
                ? std::clamp((std::floor((position_ - start) / stillStep) * stillStep) / (*end - start), 0.0,
                             1.0)
                : 0;
    }

    fellBehind_ |= !state.picturesEnd && !state.still && position_ > decoded + longestLag;
    if (state.end)
        return position_ >= *state.end ? std::optional(outcome(state, *state.end)) : std::nullopt;
    // Decoding runs ahead, so what came before a failure is still to be shown.
    if (!state.failure.empty() && position_ >= std::min(decoded, soundtrack.written()))
        return ClipEvent{play_, Kind::Failed, state.failure};
    if (stalled(state))
        return ClipEvent{
            play_, Kind::Failed,
            "it stopped part of the way through; it may be damaged, or too heavy for this computer"};
    return std::nullopt;
}

ClipEvent Playback::outcome(const DecodeState& state, Seconds end) const
{
    using Kind = ClipEvent::Kind;
    const Seconds from = decoder_.clip().from;
    if (state.lengthIsExact && end < state.length - lengthTolerance)
        return {play_, Kind::Failed, endingEarly(from + end, from + state.length)};
    if (!state.damage.empty())
        return {play_, Kind::EndedBadly, state.damage};
    if (fellBehind_)
        return {play_, Kind::EndedBadly,
                "its picture fell behind its sound; the computer or its disk was too slow"};
    return {play_, Kind::Ended};
}

/// Measured on the clip's own clock, so that a pause is no stall.
bool Playback::stalled(const DecodeState& state) const
{
    return (!state.picturesEnd && position_ > decoder_.picturesDecoded() + stallTimeout_) ||
           (!state.soundEnded && position_ > decoder_.soundtrack()->written() + stallTimeout_);
}

} // namespace curio::media
