#pragma once

#include "app/library/import/import.h"
#include "app/library/library.h"

namespace curio::library {

/// The bytes of the box's settings after an import. The source changes only the keys that it names, unless
/// it is an export or a draft. Only `stick_key: none`, or a draft without it, removes the key.
std::optional<std::string> planSettings(const SourceFile& brought, const Library& library, ImportMode mode,
                                        Problems& problems);

} // namespace curio::library
