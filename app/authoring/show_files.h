// The files of a show's folder, and which of them its map speaks of. Paths are relative to the show.
#pragma once

#include "common/form/node.h"

#include <filesystem>
#include <set>

namespace curio::authoring {

/// What an operating system or editor leaves about: `._clip.mp4`, `.DS_Store`, `Thumbs.db`, `__MACOSX`.
bool isClutter(const std::filesystem::path& name);

/// The videos, sound files and pictures in and below a folder, by their extensions, in the order that people
/// sort them. Leaves out clutter and converted copies. Throws std::runtime_error past 10,000 files.
std::vector<std::filesystem::path> mediaFilesIn(const std::filesystem::path& folder);

/// Every file that a value in the map names, even in an entry that has a mistake.
std::set<std::filesystem::path> filesNamedBy(const Node& map, const std::filesystem::path& folder);

/// Whether a path leads out of the folder, by `..` or by a link.
bool leadsOutOf(const std::filesystem::path& folder, const std::filesystem::path& file);

} // namespace curio::authoring
