#pragma once

#include "app/show/loaded_show.h"

namespace curio::show {

/// Loads a show, given as its folder or its map. Always gives something to run: see LoadedShow::unreadable.
/// Problems come in the order of their lines.
LoadedShow load(const std::filesystem::path& show, Problems& problems);

} // namespace curio::show
