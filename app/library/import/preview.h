#pragma once

#include "app/library/import/import.h"

namespace curio::library {

/// What an import would change, as far as the names and sizes in the source tell. It opens none of its media.
Changes previewImport(const ImportSource& source, const Location& to, ImportMode mode);

} // namespace curio::library
