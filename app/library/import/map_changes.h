// The single changes that an import makes to a map's values.
#pragma once

#include "app/library/import/incoming.h"
#include "content/map_tree.h"

namespace curio::library {

/// A clip keeps the captions that lay beside its old name.
void followRenames(Node& map, const Renames& renames, content::FileFinder& files);

void dropClipsWithoutFile(Node& map, content::FileFinder& files);

/// Each entry, phrase and option of `part` joins the map or replaces its namesake there.
void merge(Node& map, const Node& part);

// A map that grows by itself lists under known_files a tag for each file that has had an entry. That tells a
// file whose entry the owner removed from a new one, on any box.
using Tags = std::set<std::string>;

std::string tagOf(const std::filesystem::path& file);
Tags knownFilesOf(const Node& map);

/// Lists the files that the map uses, and those of `known` that are still present.
void noteKnownFiles(Node& map, content::FileFinder& files, const Tags& known, const Files& present);

/// The same knowledge for a stick's map in format 1, from the box's own map. A box then added later files
/// only to its own map, after the staff cards.
Tags filesOnceOnTheStick(const Node& own, content::FileFinder& files);

/// Drops the entries that `part` has had and no longer has.
void dropRemovedEntries(Node& map, const Node& part);

/// The entries of the kept versions, whose cards may be in print.
class EarlierEntries {
public:
    /// The current version first.
    explicit EarlierEntries(const std::vector<const Version*>& versions);

    /// Those that played this content, or else that now play a file of this name, changed to play the file.
    std::vector<Node> of(const std::filesystem::path& file, const Digest& digest,
                         content::FileFinder& files) const;

    const std::set<std::string>& currentCodes() const { return currentCodes_; }

private:
    std::map<Digest, std::vector<Node>> byDigest_;
    std::map<std::string, std::vector<Node>> byName_;
    std::set<std::string> currentCodes_;
};

} // namespace curio::library
