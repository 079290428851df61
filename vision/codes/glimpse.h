#pragma once

#include "vision/codes/reading.h"

namespace curio::vision::qr {

/// What to tell the visitor about a reading that failed. Nothing unless it is surely a code.
std::optional<UnreadCode> glimpseOf(const Reading& reading);

} // namespace curio::vision::qr
