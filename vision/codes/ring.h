#pragma once

#include "vision/codes/finder.h"
#include "vision/codes/stripes.h"

#include <optional>

namespace curio::vision::qr {

/// Traces the ring of paper round a suspect's middle square, and returns the finder of that shape, in the
/// relief's pixels. Nothing if too little of a ring is there.
std::optional<Finder> traceRing(const Relief& relief, const Suspect& suspect);

} // namespace curio::vision::qr
