#pragma once

#include "common/time.h"

#include <filesystem>
#include <optional>

namespace curio::media {

/// A video, a sound file or a picture, and how to play it.
struct Clip {
    std::filesystem::path file;
    Seconds from{0};
    std::optional<Seconds> to;
    Seconds stillTime{8};           ///< how long a picture stays
    double gain = 1;                ///< on the sound's amplitude
    std::filesystem::path captions; ///< SRT or WebVTT; empty for none

    bool operator==(const Clip&) const = default;
};

/// Identifies one playback, so that a late event from it is not taken for an event from the next.
enum class PlayId : int {};

} // namespace curio::media
