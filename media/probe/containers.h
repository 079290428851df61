// Checks on a file's container structure, without decoding it.
#pragma once

#include <filesystem>

namespace curio::media {

/// Whether an MP4, MOV, Matroska, WebM, AVI, WAV, MP3 or JPEG file is shorter than its headers state.
/// Decoding misses a small loss, and is slow to fail on an MP4 that has lost its index.
bool isTruncated(const std::filesystem::path& file);

/// Whether it is a HEIC or AVIF photo, which looks like an MP4 to GStreamer.
bool isHeif(const std::filesystem::path& file);

} // namespace curio::media
