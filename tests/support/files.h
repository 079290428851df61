#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace curio::test {

/// A path inside the checkout.
std::filesystem::path projectPath(std::string_view relative);

/// A path inside ../shared, which is not part of the repository. If it is absent, prints that the test is
/// skipped.
std::optional<std::filesystem::path> sharedPath(std::string_view relative);

/// An empty folder that is removed with everything in it.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

    /// Writes a file, and any folders above it. Returns its full path.
    std::filesystem::path write(std::string_view relative, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

} // namespace curio::test
