#pragma once

#include <filesystem>
#include <string>

namespace curio {

/// A small file, whole. Throws std::invalid_argument, with the cause and cure but not the file's name, if it
/// cannot be read or is over the limit.
std::string readBytes(const std::filesystem::path& file, int maxMegabytes);

/// Throws std::runtime_error, with the cause but not the file's name, unless the file has bytes to read.
void requireContent(const std::filesystem::path& file);

/// Writes a file wholly or not at all, whenever the power goes. A file that is replaced keeps its
/// permissions, and a link to it stays a link. Throws std::runtime_error.
void writeBytes(const std::filesystem::path& file, std::string_view bytes);

} // namespace curio
