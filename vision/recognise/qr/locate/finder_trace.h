#pragma once

#include "vision/recognise/qr/locate/finder_pattern.h"
#include "vision/recognise/qr/locate/finder_scan.h"

#include <optional>

namespace curio::vision::qr {

/// Traces the ring of paper round a candidate's centre square, and returns the finder pattern of that shape,
/// in the pixels of `contrast`. Nothing if too little of a ring is there.
std::optional<FinderPattern> traceFinder(const LocalContrast& contrast, const FinderCandidate& candidate);

} // namespace curio::vision::qr
