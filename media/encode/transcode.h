#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>

namespace curio::media {

/// Makes a copy that any player can play, in `folder`, and gives its path. A video becomes upright,
/// tone-mapped H.264 of at most 1080p, or keeps its picture if `soundOnly`. Sound becomes levelled AAC, and a
/// still becomes a JPEG. Throws std::runtime_error, with the cause and cure.
std::filesystem::path transcode(const std::filesystem::path& original, const std::filesystem::path& folder,
                                bool soundOnly, const std::function<void(double share)>& onProgress,
                                const std::stop_token& stop);

} // namespace curio::media
