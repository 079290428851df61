#include "tests/support/files.h"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <iostream>

namespace curio::test {

namespace fs = std::filesystem;

namespace {

/// Keeps every test program out of the user's own cache.
const struct OwnCache {
    OwnCache() { setenv("XDG_CACHE_HOME", folder.path().c_str(), 1); }
    ScratchFolder folder;
} ownCache;

} // namespace

fs::path projectPath(std::string_view relative)
{
    return fs::path(CURIO_SOURCE_DIR) / relative;
}

std::optional<fs::path> sharedPath(std::string_view relative)
{
    fs::path path = (projectPath("../shared") / relative).lexically_normal();
    if (fs::exists(path))
        return path;
    std::cout << "SKIPPED: this test needs ../shared/" << relative << ", which is absent\n";
    return std::nullopt;
}

ScratchFolder::ScratchFolder()
{
    std::string name = fs::temp_directory_path() / "curio-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
        throw std::system_error(errno, std::generic_category(), name);
    path_ = name;
}

ScratchFolder::~ScratchFolder()
{
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(std::string_view relative, std::string_view bytes) const
{
    fs::path file = path_ / relative;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

} // namespace curio::test
