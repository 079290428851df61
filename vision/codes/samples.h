// A code as one number a module.
#pragma once

#include "vision/codes/grid.h"

namespace curio::vision::qr {

/// The ink round each module's middle, in grey levels.
cv::Mat1f sampleModules(const InkView& view, const Grid& grid);

/// Undoes a camera's gamma, roughly. A lens blurs light and not grey levels, so only then is blur a plain
/// sum.
cv::Mat1f asLight(const cv::Mat1f& samples);

/// The mean of the `window` by `window` modules round each.
cv::Mat1f meanAround(const cv::Mat1f& values, int window);

/// Takes out light and shade, so that ink is about 1 and paper about -1. A narrow window follows a shadow's
/// edge; a wide one is steadier in noise.
cv::Mat1f levelled(const cv::Mat1f& samples, int window);

/// The same, going by the darkest and lightest modules nearby. It keeps a shadow's edge sharp, but not in
/// noise.
cv::Mat1f levelledByExtremes(const cv::Mat1f& samples, int window);

/// Moves towards 0 the ink of modules in plain areas: glare, a logo or a thumb.
cv::Mat1f doubtingGlare(const cv::Mat1f& ink, const cv::Mat1f& samples);

/// Takes from each module what its four neighbours have bled into it.
cv::Mat1f sharpened(const cv::Mat1f& ink);

} // namespace curio::vision::qr
