// Which finders belong together.
#pragma once

#include "vision/codes/trio.h"

#include <span>

namespace curio::vision::qr {

/// The threes that could be a code's corners, likeliest first. A finder may be in several.
std::vector<Trio> groupInThrees(const Pyramid& pyramid, std::span<const Finder> finders);

/// The same for codes that have lost a finder to glare, a thumb or wear.
std::vector<Trio> groupInTwos(const Pyramid& pyramid, std::span<const Finder> finders);

} // namespace curio::vision::qr
