// A code as one number a module.
#pragma once

#include "vision/codes/grid.h"

namespace curio::vision::qr {

/// The ink at each module's middle, in grey levels.
cv::Mat1f sampleModules(const InkView& view, const Grid& grid);

/// The mean of the `window` by `window` modules round each.
cv::Mat1f meanAround(const cv::Mat1f& values, int window);

/// Takes out light and shade, so that ink is about 1 and paper about -1. A narrow window follows a shadow's
/// edge; a wide one is steadier in noise.
cv::Mat1f levelled(const cv::Mat1f& samples, int window);

/// Takes from each module what its four neighbours have bled into it.
cv::Mat1f sharpened(const cv::Mat1f& ink);

} // namespace curio::vision::qr
