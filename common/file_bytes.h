#pragma once

#include <filesystem>
#include <string>

namespace curio {

/// A small file, whole. Throws std::invalid_argument, with the cause and cure but not the file's name, if it
/// cannot be read or is over the limit.
std::string readBytes(const std::filesystem::path& file, int mostMegabytes);

} // namespace curio
