#pragma once

#include "content/files/listing.h"

#include <optional>

namespace curio::library {

/// A small file of a source, as it was read.
struct SourceFile {
    std::filesystem::path name;
    std::string bytes;
};

/// A folder that is offered for import. Reading it decodes no picture, video or sound.
struct ImportSource {
    std::filesystem::path folder;
    content::Listing listing; ///< of what would join the show, less the map
    std::optional<SourceFile> map;
    std::optional<SourceFile> settings;
    std::optional<SourceFile> key;
    std::filesystem::path renewRequest; ///< a file or folder whose name asks for new staff cards; or empty

    /// For a draft: a folder on the show's disk whose files may be linked into the show, and need no copy.
    std::filesystem::path ownFiles{};

    bool holdsMedia() const;

    /// What its key file and its settings offer as the box's key.
    std::vector<std::string> keys() const;
};

/// Throws std::runtime_error if the folder cannot be read or is past a limit.
ImportSource readSource(const std::filesystem::path& folder);

std::filesystem::path renewRequestIn(const std::filesystem::path& folder);

/// As UTF-8; empty if the bytes are not text.
std::string textIn(std::string_view bytes);
std::string textOfFile(const std::filesystem::path& file);

/// A stick's `curio` folder, in any letter case; empty if it has none.
std::filesystem::path curioFolderOn(const std::filesystem::path& stick);

} // namespace curio::library
