#pragma once

#include "media/captions/captions.h"

#include <functional>
#include <stop_token>

namespace curio::media {

/// Passes on each cue of the text caption track inside a video, in order, from about `from`. A file that has
/// no such track, or cannot be read, gives none.
void readCaptionTrack(const std::filesystem::path& file, Seconds from, const std::stop_token& stop,
                      const std::function<void(CaptionCue)>& onCue);

} // namespace curio::media
