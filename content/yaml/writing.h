// Writes the few shapes of YAML that a map needs.
#pragma once

#include "common/form/node.h"

namespace curio::content {

/// Text that YAML and its editors read back as exactly that text: bare if that is safe, or else in quotes.
std::string yamlScalar(const std::string& text);

/// A child of a list or a map, as lines that start at `indent` and go `step` deeper for each level.
std::string blockForm(const Node& child, Node::Kind parent, std::size_t indent, std::size_t step = 2);

/// The same on one line, for between brackets.
std::string flowForm(const Node& child, Node::Kind parent);

} // namespace curio::content
