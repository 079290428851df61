// Makes one well-behaved copy. Each function writes into `folder`, gives the file that it made there, and
// throws std::runtime_error with the cause and cure.
#pragma once

#include "common/progress.h"

#include <filesystem>

namespace curio::authoring {

struct ToolWatch {
    std::function<void(double share)> onProgress;
    std::stop_token stop;
};

/// Whether ffmpeg makes any sense of the file.
bool canTranscode(const std::filesystem::path& original, const std::stop_token& stop);

/// A video becomes upright, tone-mapped H.264 of at most 1080p, or keeps its picture if `soundOnly`. Sound
/// becomes AAC of even loudness, and a picture becomes a JPEG.
std::filesystem::path transcode(const std::filesystem::path& original, const std::filesystem::path& folder,
                                bool soundOnly, const ToolWatch& watch);

/// A HEIC photo becomes a JPEG. ffmpeg cannot put its tiles together.
std::filesystem::path convertHeif(const std::filesystem::path& original, const std::filesystem::path& folder,
                                  const ToolWatch& watch);

} // namespace curio::authoring
