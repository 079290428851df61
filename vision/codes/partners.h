#pragma once

#include "vision/codes/finder.h"

namespace curio::vision::qr {

/// Guesses at where a finder's partners are. Matching its own size and slant along its axes finds ones too
/// dim, blurred or broken to show their stripes.
std::vector<Finder> guessPartners(const Pyramid& pyramid, const Finder& finder);

} // namespace curio::vision::qr
