#pragma once

#include "vision/codes/grid.h"

namespace curio::vision::qr {

/// The grid of a code that may be curved or creased, or whose finders misjudge its perspective.
Grid bendToFit(const InkView& view, const Trio& trio, int version, Suppleness suppleness);

} // namespace curio::vision::qr
