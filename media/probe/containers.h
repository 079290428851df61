// Checks on a file's container structure, without decoding it.
#pragma once

#include <filesystem>

namespace curio::media {

/// Whether an MP4, MOV, Matroska, WebM, AVI, WAV, MP3 or JPEG file is shorter than its headers state.
/// Decoding misses a small loss.
bool isTruncated(const std::filesystem::path& file);

} // namespace curio::media
