// What a map gains without its owner typing it: entries for files, games and staff.
#pragma once

#include "content/map_tree.h"
#include "content/yaml/editor.h"

namespace curio::authoring {

/// Of these media files, those that the map neither names nor has commented out. Warns of each that is left
/// out for a reason that its owner may not know.
std::vector<std::filesystem::path> filesWithoutEntry(const std::vector<std::filesystem::path>& media,
                                                     const Node& map, std::string_view mapText,
                                                     content::FileFinder& finder, Form& form);

/// The entries that a file has had before, whose cards may be in print.
using EarlierEntries = std::function<std::vector<Node>(const std::filesystem::path&)>;

/// Gives each file a role, a card, or a place in the item that it belongs to. No new card gets one of the
/// `reserved` codes.
void addFiles(Node& map, const std::vector<std::filesystem::path>& files, content::FileFinder& finder,
              const EarlierEntries& earlier = {}, const std::set<std::string>& reserved = {});

/// One for each game that has none.
void addGameCards(Node& map);

/// One for each staff command that has none, and at least one with a secret code.
void addStaffCards(Node& map);

/// The staff cards of `earlier` join the map's own, so that those in print keep working. Left out are the
/// codes that either has retired, and a guessable code whose command the map gives a card of its own.
void inheritStaffCards(Node& map, const Node& earlier);

/// Retires every staff code, and gives each command a new one.
void renewStaffCards(Node& map);

} // namespace curio::authoring
