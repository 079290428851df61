#pragma once

#include "app/cli/exit_status.h"

#include <filesystem>
#include <string>

namespace curio::cli {

struct DoctorOptions {
    std::string camera;
    std::filesystem::path settingsFile;
    std::filesystem::path stateFolder;
    bool json = false;
};

/// Opens the devices as the kiosk would, and prints what the status card would show.
ExitStatus doctor(const DoctorOptions& options);

} // namespace curio::cli
