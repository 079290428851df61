// Where a show keeps the copies that `curio convert` makes: converted/FINGERPRINT/NAME.mp4.
//
// The fingerprint is of the original's bytes, not its date. So a copy still counts after the show has
// travelled on a stick, and stops counting as soon as the original is replaced.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace curio::content {

/// Whether a folder, relative to the show, is one of those that hold copies.
bool holdsConvertedCopies(const std::filesystem::path& folder);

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

private:
    std::filesystem::path folder_;
    std::multimap<std::string, std::filesystem::path> byFoldedStem_;
};

} // namespace curio::content
