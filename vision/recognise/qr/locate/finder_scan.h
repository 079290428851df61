// The quick first step: any line through a finder pattern's centre crosses runs of 1, 1, 3, 1 and 1 modules.
#pragma once

#include "vision/recognise/qr/locate/local_contrast.h"
#include "vision/recognise/qr/locate/pyramid.h"
#include "vision/recognise/qr/work_budget.h"

namespace curio::vision::qr {

/// Where a finder pattern may be, in the pixels of the local contrast.
struct FinderCandidate {
    cv::Point2f centre;
    float moduleSize = 0; ///< pixels a module, roughly
    Polarity polarity = Polarity::DarkOnLight;
};

struct FinderScan {
    std::vector<FinderCandidate> candidates;
    Work work = 0; ///< with that of the local contrast
};

/// The points that have those runs along their row, their column and a diagonal. A finder pattern may be
/// listed more than once.
FinderScan scanForFinders(const LocalContrast& contrast);

} // namespace curio::vision::qr
