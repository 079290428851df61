// What a file's own framing says, without decoding it.
#pragma once

#include <filesystem>

namespace curio::media {

/// Whether an MP4, MOV, Matroska, WebM, AVI, WAV, MP3 or JPEG file ends before it says it will. Decoding
/// misses a small loss, and takes long to give up on an MP4 that has lost its index.
bool endsTooSoon(const std::filesystem::path& file);

/// Whether it is a HEIC or AVIF photo, which looks like an MP4 to GStreamer.
bool isHeif(const std::filesystem::path& file);

} // namespace curio::media
