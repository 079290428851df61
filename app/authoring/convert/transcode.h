// Makes one well-behaved copy. Each function writes into `folder`, gives the file that it made there, and
// throws std::runtime_error with the cause and cure.
#pragma once

#include "app/authoring/work.h"

#include <filesystem>

namespace curio::authoring {

/// ffmpeg makes no sense of the file.
struct Unreadable : std::runtime_error {
    Unreadable() : std::runtime_error("ffmpeg cannot read it; save it as MP4 (H.264), MP3 or JPEG") {}
};

/// A video becomes upright, tone-mapped H.264 of at most 1080p, or keeps its picture if `soundOnly`. Sound
/// becomes AAC of even loudness, and a picture becomes a JPEG.
std::filesystem::path transcode(const std::filesystem::path& original, const std::filesystem::path& folder,
                                bool soundOnly, const Work& work);

/// A HEIC photo becomes a JPEG. ffmpeg cannot put its tiles together.
std::filesystem::path convertHeif(const std::filesystem::path& original, const std::filesystem::path& folder,
                                  const Work& work);

} // namespace curio::authoring
