// Where things are kept when no option says otherwise.
#pragma once

#include "content/model/settings.h"

#include <filesystem>

namespace curio::runtime {

/// These two are beside the program in a build tree, and under share/curio once installed, whatever the
/// prefix.
std::filesystem::path demoShow();
std::filesystem::path editorPage();

std::filesystem::path defaultSettingsFile();
/// From the chosen file or, if that is empty, from the default one, which need not be there.
content::Settings chosenSettings(const std::filesystem::path& chosen, Problems& problems);
/// The chosen one, unless that is empty.
std::filesystem::path stateFolder(const std::filesystem::path& chosen);

} // namespace curio::runtime
