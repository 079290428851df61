// How much lighter each pixel is than its surroundings. Edges are where that changes sign, in any light.
#pragma once

#include <opencv2/core.hpp>

namespace curio::vision::qr {

/// One way of scanning for finder patterns.
struct ScanPass {
    int level = 0;       ///< of the pyramid
    bool smooth = false; ///< reduces noise, but loses the smallest codes
    int window = 0;      ///< pixels across the surroundings, from 5 to 15; a narrow one sharpens
    int hysteresis = 0;  ///< see LocalContrast
};

struct LocalContrast {
    static constexpr int zero = 128;

    cv::Mat1b values; ///< in half grey levels, from `zero`
    /// How far past zero a value must be to end a run. Uniform areas thus have no edges, and the centre of a
    /// square wider than the window keeps the sign of its border.
    int hysteresis = 0;
};

LocalContrast localContrastOf(const cv::Mat1b& pixels, const ScanPass& pass);

} // namespace curio::vision::qr
