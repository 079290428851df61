#pragma once

#include "app/authoring/generate/make_map.h"

namespace curio::library {

/// Writes the map, and the schema beside it. The map before is kept as a version, unless the show lies where
/// no history can, as on a stick. Throws std::runtime_error, with the map untouched.
void saveMap(const authoring::MadeMap& made);

} // namespace curio::library
