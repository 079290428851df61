#pragma once

#include "app/cli/exit_status.h"

#include <filesystem>
#include <vector>

namespace curio::cli {

struct ScanOptions {
    std::vector<std::filesystem::path> files;
    bool json = false;
};

/// `curio scan`: prints the codes in pictures and videos.
ExitStatus scan(const ScanOptions& options);

} // namespace curio::cli
