#pragma once

#include "vision/observations.h"
#include "vision/recognise/qr/locate/finder_pattern.h"

#include <optional>

namespace curio::vision::qr {

/// The rough outline of a code that has only this finder pattern in view. Nothing unless a timing pattern
/// runs from it to the picture's edge.
std::optional<Outline> cutOffCodeAt(const Pyramid& pyramid, const FinderPattern& finder);

} // namespace curio::vision::qr
