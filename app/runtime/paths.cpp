#include "app/runtime/paths.h"

#include <glib.h>

namespace curio::runtime {

namespace fs = std::filesystem;

namespace {

fs::path dataFolder(const char* name)
{
    const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
    return fs::exists(folder / name) ? folder / name : folder.parent_path() / "share/curio" / name;
}

} // namespace

fs::path demoShow()
{
    return dataFolder("demo");
}

fs::path editorPage()
{
    return dataFolder("editor");
}

fs::path defaultSettingsFile()
{
    return fs::path(g_get_user_config_dir()) / "curio/settings.yaml";
}

content::Settings chosenSettings(const fs::path& chosen, Problems& problems)
{
    const fs::path file = chosen.empty() ? defaultSettingsFile() : chosen;
    std::error_code failure;
    return !chosen.empty() || exists(file, failure) ? content::loadSettings(file, problems)
                                                    : content::Settings{};
}

fs::path stateFolder(const fs::path& chosen)
{
    return chosen.empty() ? fs::path(g_get_user_state_dir()) / "curio" : chosen;
}

} // namespace curio::runtime
