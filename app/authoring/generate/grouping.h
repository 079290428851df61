// Which files make one item, and how its entry names them. Paths are relative to the show.
#pragma once

#include "content/map_tree.h"

namespace curio::authoring {

struct ItemFile {
    std::filesystem::path name;
    std::string language{}; ///< empty if it is for all
    bool isCover = false;   ///< the item is recognised by it
};

/// `lamp.cy.m4a` is in Welsh, and `cover.jpg` and `lamp.cover.jpg` are covers.
ItemFile itemFileOf(const std::filesystem::path& file);

/// `mine/lamp` for `mine/lamp.jpg`, `mine/lamp.cy.m4a` and `mine/lamp cover.jpg`.
std::filesystem::path sharedNameOf(const std::filesystem::path& file);

/// After the last of its kind whose name comes before its own.
void addInOrder(std::vector<ItemFile>& files, ItemFile file);

struct FileGroup {
    std::filesystem::path name; ///< its folder, or else its first file
    std::vector<ItemFile> files;
    bool isFolder = false;
    std::optional<std::size_t> entry{}; ///< the place of the entry that they join, whose own files come first
};

/// One group for a folder of photos with at most one film or recording, and one for files that share a name.
/// A folder whose files have cards of their own stays that way.
std::vector<FileGroup> groupFiles(const std::vector<std::filesystem::path>& files, const Node& map,
                                  content::FileFinder& finder);

/// Sets `play`, and `sound` if there is one recording to go under pictures. It adds covers to `looks_like`,
/// and they are not played if there is a film.
void setFiles(Node& entry, const std::vector<ItemFile>& files);

/// With each ISBN as 13 digits.
std::set<std::string> barcodesOf(std::span<const Node> entries);

void addBarcode(Node& entry, const std::string& barcode);

/// Those that it plays.
std::vector<std::filesystem::path> filesOfEntry(const Node& entry, content::FileFinder& finder);

std::vector<std::filesystem::path> coversOfEntry(const Node& entry, content::FileFinder& finder);

/// Whether setFiles() would lose nothing that the owner has typed.
bool namesOnlyFiles(const Node& entry);

/// `{play: a.mp4}` for `a.mp4`.
Node asEntryMap(const Node& entry);

/// Lists those that the map lacks, each with a card once there are two.
void addLanguages(Node& map, const std::vector<std::string>& languages);

} // namespace curio::authoring
