// Looking into a map's values and changing them, as they were typed: mistakes and all, and with no file
// decoded.
#pragma once

#include "content/files/file_finder.h"
#include "content/model/show.h"

#include <array>
#include <set>

namespace curio::content {

/// The keys of a map whose values are clips.
inline constexpr std::array clipRoles{"intro", "idle", "unknown", "finale"};

/// What Curio's own codes are made of. No I, L, O or U: none is taken for a digit, and few words can be
/// spelt.
constexpr std::string_view codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

Node textNode(std::string key, std::string text);
Node parentNode(Node::Kind kind, std::string key, std::vector<Node> children);

/// The value of one of Curio's own keys, however that key is spelt. Null if it is absent.
const Node* childOf(const Node& map, std::string_view key);
Node* childOf(Node& map, std::string_view key);

/// Its text, in the first language that it has; empty if it is absent.
std::string textOf(const Node& map, std::string_view key);

/// Adds the value under its key, or replaces the one that is there.
void setChild(Node& map, Node value);

/// The list or map under this key, which is added if need be. A single value becomes the first of a list.
Node& collectionOf(Node& map, const std::string& key, Node::Kind kind);

/// The entries under `codes`.
std::span<const Node> entriesOf(const Node& map);

/// The names of the files that a clip or an entry plays, in any language.
std::vector<std::string> allPlayedBy(const Node& entry);

/// The first of those; empty if there is none.
std::string playedBy(const Node& entry);

std::optional<Command> commandOf(const Node& entry);
bool isStaffEntry(const Node& entry);

/// The codes of the staff cards, less the guessable ones.
std::vector<std::string> secretCodesOf(const Node& map);

/// Staff codes that have been replaced, and that no map brings back.
std::set<std::string> retiredCodesOf(const Node& map);

/// Visits each value that may be a file's name.
void forEachFileName(Node& map, const std::function<void(Node&)>& visit);

/// Whether a typed file name is absolute, or leads up out of its folder.
bool leadsOutOfShow(std::string_view typed);

/// Every file that the map names, even in an entry that has a mistake, and the captions beside each.
std::set<std::filesystem::path> filesUsedBy(Node map, FileFinder& files);

} // namespace curio::content
