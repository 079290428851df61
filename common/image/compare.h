#pragma once

#include <filesystem>

namespace curio {

/// Whether some part of one picture plainly differs from the same part of the other, whatever their sizes
/// and formats. False if either cannot be read as a picture.
bool picturesDiffer(const std::filesystem::path& one, const std::filesystem::path& other);

} // namespace curio
