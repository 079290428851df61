#pragma once

#include "app/kiosk/programme.h"

namespace curio::runtime {

/// Loads a show, given as its folder or its map. Always gives something to run: see Programme::unreadable.
/// Problems come in the order of their lines.
kiosk::Programme loadProgramme(const std::filesystem::path& show, Problems& problems);

} // namespace curio::runtime
