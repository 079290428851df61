// What the player and the check both say of a clip that does not decode whole.
#pragma once

#include "common/av/track_decoder.h"

#include <fmt/format.h>

namespace curio::media {

/// Less is a flicker or a tick, which recordings from tape or the air often have.
constexpr Seconds noticeableLoss = 100ms;

/// A container's length may cover a track that is not played.
constexpr Seconds lengthTolerance = 500ms;

inline std::string lossIn(const av::TrackDecoder& decoder)
{
    const bool video = decoder.track().codecpar->codec_type == AVMEDIA_TYPE_VIDEO;
    return fmt::format("it is damaged at {:.1f} s, and loses {:.2f} s of its {}; copy it again",
                       decoder.firstLossAt().count(), decoder.lost().count(), video ? "picture" : "sound");
}

inline std::string endingEarly(Seconds reached, Seconds length)
{
    return fmt::format("it is cut short or damaged, and stops after {:.1f} s of its {:.1f} s; copy it again",
                       reached.count(), length.count());
}

constexpr const char* nothingToPlay = "it holds no picture or sound that can be played; copy it again";

} // namespace curio::media
