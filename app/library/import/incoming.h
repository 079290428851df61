// The files that an import brings, and which of them the show has had before.
#pragma once

#include "app/library/library.h"

namespace curio::library {

struct IncomingFile {
    content::FileEntry entry;
    Digest digest; ///< empty if no kept file has its size: then it is new, and is read only to be copied
};

using Incoming = std::map<std::filesystem::path, IncomingFile>;

/// Only on the box's own disk can a file's cached digest be trusted.
Incoming identify(const content::Listing& listing, const Library& library, bool isOnOwnDisk,
                  const ProgressReporter& reporter);

/// A typed file name in the form that Renames is looked up by.
std::string renameKeyOf(std::string_view typed);

/// The incoming file that has taken the place of each kept one that was renamed or moved.
using Renames = std::map<std::string, std::filesystem::path>;

/// For a map that is brought: the kept names, of any version, that the source lacks and has the content of.
Renames renamesOfMissing(const Incoming& incoming, const Library& library);

/// For the show's own map: also media that were respelt, or that swapped names with each other.
Renames renamesOfCurrent(const Incoming& incoming, const Version& current);

/// Links what is on the disk already, and marks the rest to be copied.
void stageIncoming(const Incoming& incoming, const std::filesystem::path& ownFiles, const Library& library,
                   Staging& staging);

} // namespace curio::library
