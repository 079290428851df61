// A code as one number a module, and ways to normalise those numbers.
#pragma once

#include "vision/recognise/qr/sample/grid.h"

namespace curio::vision::qr {

/// The ink round each module's centre, in grey levels.
cv::Mat1f sampleModules(const InkSampler& sampler, const Grid& grid);

/// Undoes a camera's gamma, roughly. A lens blurs light and not grey levels, so only then is blur a
/// convolution.
cv::Mat1f linearised(const cv::Mat1f& samples);

/// The mean of the `window` by `window` modules round each.
cv::Mat1f meanAround(const cv::Mat1f& values, int window);

/// Removes uneven illumination, so that ink is about 1 and paper about -1. A narrow window follows a shadow's
/// edge; a wide one is steadier in noise.
cv::Mat1f normalised(const cv::Mat1f& samples, int window);

/// The same, from the darkest and lightest modules nearby. It keeps a shadow's edge sharp, but is sensitive
/// to noise.
cv::Mat1f normalisedByExtremes(const cv::Mat1f& samples, int window);

/// Moves towards 0, and so towards erasure, the modules in uniform areas: glare, a logo or a thumb.
cv::Mat1f withGlareErased(const cv::Mat1f& ink, const cv::Mat1f& samples);

/// Subtracts from each module what blur has added from its four neighbours.
cv::Mat1f sharpened(const cv::Mat1f& ink);

} // namespace curio::vision::qr
