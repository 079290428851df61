#pragma once

#include "common/time.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace curio::media {

/// More than fits on a screen; it bounds what the display is asked to lay out.
constexpr std::size_t maxCueBytes = 1000;

struct CaptionCue {
    Seconds start{0};
    Seconds end{0};
    std::string text; ///< plain UTF-8, lines parted by \n

    bool operator==(const CaptionCue&) const = default;
};

struct Captions {
    std::vector<CaptionCue> cues; ///< in order of their start
    std::string problem; ///< for staff, the first thing that was wrong; the cues that could be read are kept

    /// The text of every cue that is showing, one under the other.
    std::string textAt(Seconds time) const;
};

/// Reads SRT or WebVTT.
Captions parseCaptions(std::string_view bytes);

/// As parseCaptions, with the file's name in the problem. Editors count from 01:00:00, so whole hours are
/// taken off cues that would all come after `clipLength`, if that is known.
Captions loadCaptions(const std::filesystem::path& file, Seconds clipLength);

} // namespace curio::media
