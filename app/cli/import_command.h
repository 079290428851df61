#pragma once

#include "app/cli/exit_status.h"

#include <filesystem>

namespace curio::cli {

struct ImportArguments {
    std::filesystem::path from; ///< a show, a folder of media, or a stick with a `curio` folder
    std::filesystem::path to;
    std::filesystem::path settingsFile;
};

ExitStatus importShow(const ImportArguments& arguments);

} // namespace curio::cli
