// A YAML file's values as the page has them: text is a string, a list is an array, and a map is an object
// whose `entries` are pairs of a key and a value, in order. The pair of a renamed key has the old one as a
// third member.
#pragma once

#include "app/editor/json.h"

namespace curio::editor {

Json jsonOf(const Node& node);
Node nodeOf(const Json& json, std::string key = {});

/// The file's bytes with these values, and all else as it was. Throws std::runtime_error if that cannot be.
std::string withValues(std::string_view bytes, const std::string& fileName, const Node& wanted);

struct Merged {
    Node values;
    std::vector<std::string> conflicts; ///< the keys that both sides changed, differently; `ours` won
};

/// A three-way merge. A list changes as a whole.
Merged merged(const Node& base, const Node& ours, const Node& theirs);

} // namespace curio::editor
