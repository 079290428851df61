#pragma once

#include <string_view>

namespace curio::authoring {

/// What the schema is called beside a map.
constexpr const char* schemaFileName = "content.schema.json";

/// config/content.schema.json, as it was when the program was built.
std::string_view mapSchema();

} // namespace curio::authoring
