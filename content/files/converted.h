// Where a show keeps the copies that `curio convert` makes: converted/FINGERPRINT/NAME.mp4.
//
// The fingerprint is the original's size, then the digest of all its bytes. So a copy still counts after the
// original has been renamed or has travelled on a stick, and stops counting once any byte of it changes.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace curio::content {

/// Whether a path, relative to the show, is that of a copy.
bool isConvertedCopy(const std::filesystem::path& file);

/// The copies that a show holds. Paths are relative to the show.
class ConvertedCopies {
public:
    explicit ConvertedCopies(std::filesystem::path showFolder);

    /// Where the copy of this file belongs, less its extension.
    std::filesystem::path placeFor(const std::filesystem::path& original) const;

    /// The copy of the file as it is now, if there is one.
    std::optional<std::filesystem::path> find(const std::filesystem::path& original) const;

    /// Every copy made of a file of this name, then or now.
    std::vector<std::filesystem::path> namesakesOf(const std::filesystem::path& original) const;

    std::vector<std::filesystem::path> all() const;

private:
    bool isSampledCopyOf(const std::filesystem::path& copy, const std::filesystem::path& original) const;

    std::filesystem::path folder_;
    std::multimap<std::string, std::filesystem::path> byFoldedStem_;
    std::map<std::string, std::filesystem::path> byFingerprint_;
};

} // namespace curio::content
