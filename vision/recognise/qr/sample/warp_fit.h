#pragma once

#include "vision/recognise/qr/sample/grid.h"

namespace curio::vision::qr {

/// The grid of a code that may be curved or creased, or whose finder patterns give a poor homography.
Grid fitWarpedGrid(const InkSampler& sampler, const FinderTriple& triple, int version, WarpPrior prior);

/// What that costs.
Work warpFitWork(int version, WarpPrior prior);

} // namespace curio::vision::qr
