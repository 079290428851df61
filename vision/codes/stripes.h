// The quick first sieve: any line through a finder's middle crosses stripes of 1, 1, 3, 1 and 1 modules.
#pragma once

#include "vision/codes/pyramid.h"
#include "vision/codes/relief.h"

namespace curio::vision::qr {

/// Where a finder may be, in the relief's pixels.
struct Suspect {
    cv::Point2f centre;
    float pitch = 0; ///< pixels a module, roughly
    Polarity polarity = Polarity::DarkOnLight;
};

/// The places that show those stripes along their row, their column and a diagonal. A finder may be named
/// more than once.
std::vector<Suspect> findSuspects(const Relief& relief);

} // namespace curio::vision::qr
