// Where things are kept when no option says otherwise.
#pragma once

#include <filesystem>

namespace curio::runtime {

/// Beside the program in a build tree; under share/curio once installed, whatever the prefix.
std::filesystem::path demoShow();

std::filesystem::path defaultSettingsFile();
/// The chosen one, unless that is empty.
std::filesystem::path stateFolder(const std::filesystem::path& chosen);

} // namespace curio::runtime
