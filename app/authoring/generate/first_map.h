#pragma once

#include "content/yaml/editor.h"

namespace curio::authoring {

/// A new map that holds these values, with comments for an owner who has never seen one.
content::YamlEditor firstMap(const Node& values);

} // namespace curio::authoring
