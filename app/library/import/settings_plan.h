#pragma once

#include "app/library/import/source.h"
#include "app/library/library.h"

namespace curio::library {

/// The bytes of the box's settings after an import. The source changes only the keys that it names, unless
/// it `restores` them all; either way, only `stick_key: none` removes the key.
std::optional<std::string> planSettings(const SourceFile& brought, const Library& library, bool restores,
                                        Problems& problems);

} // namespace curio::library
