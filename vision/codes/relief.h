// How much lighter each pixel is than its surroundings. Edges are where that changes sign, whatever the
// light.
#pragma once

#include <opencv2/core.hpp>

namespace curio::vision::qr {

/// One way of looking for finders.
struct Pass {
    int level = 0;       ///< of the pyramid
    bool smooth = false; ///< against noise, at the price of the smallest codes
    int window = 0;      ///< pixels across the surroundings, from 5 to 15; a narrow one sharpens
    int margin = 0;      ///< see Relief
};

struct Relief {
    static constexpr int flat = 128;

    cv::Mat1b heights; ///< in half grey levels
    /// A walk keeps its side until it is this far onto the other. Plain areas thus have no edges, and the
    /// middle of a square wider than the window stays on the side of its rim.
    int margin = 0;
};

Relief reliefOf(const cv::Mat1b& pixels, const Pass& pass);

} // namespace curio::vision::qr
