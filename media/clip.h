#pragma once

#include "common/time.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace curio::media {

/// A video, a sound file or a picture, and how to play it.
struct Clip {
    std::filesystem::path file;
    Seconds from{0};
    std::optional<Seconds> to;
    Seconds stillTime{8};           ///< how long a picture or a page stays
    double gain = 1;                ///< on the sound's amplitude
    bool levelled = false;          ///< brought to the usual loudness, before `gain`
    std::filesystem::path captions; ///< SRT or WebVTT; empty for the track inside the file, if it has one
    std::vector<std::filesystem::path> translatedCaptions{};
    std::filesystem::path original; ///< where that track is, if `file` is a converted copy
    std::vector<Clip> slides{};     ///< shown in turn over its sound, whose length they share
    bool keepsStillTime = false;    ///< even as a slide
    Seconds resumeAt{0};            ///< this much after `from` is skipped, unless it is that short

    bool operator==(const Clip&) const = default;
};

/// Identifies one playback, so that a late event from it is not taken for an event from the next.
enum class PlayId : int {};

} // namespace curio::media
