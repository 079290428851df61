#pragma once

#include "vision/codes/trio.h"

namespace curio::vision::qr {

/// The versions that a code with these finders may have, likeliest first: at most three.
std::vector<int> likelyVersions(const InkView& view, const Trio& trio);

} // namespace curio::vision::qr
