#pragma once

#include "app/cli/exit_status.h"

#include <filesystem>

namespace curio::cli {

struct CheckOptions {
    std::filesystem::path show;
    std::filesystem::path settings; ///< checked too, if given
    bool json = false;
};

/// `curio check`: prints every problem of a show at once.
ExitStatus check(const CheckOptions& options);

} // namespace curio::cli
