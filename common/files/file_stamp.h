#pragma once

#include <sys/stat.h>

#include <array>
#include <cstdint>
#include <filesystem>

namespace curio {

/// Tells one version of a file from the next. All zeros for a file that is missing.
using FileStamp = std::array<std::int64_t, 4>;

inline FileStamp stampOf(const std::filesystem::path& file)
{
    struct stat facts{};
    if (stat(file.c_str(), &facts) != 0)
        return {};
    // The change time, because a copy can keep the old file's size and modification time.
    return {static_cast<std::int64_t>(facts.st_ino), facts.st_size, facts.st_ctim.tv_sec,
            facts.st_ctim.tv_nsec};
}

} // namespace curio
