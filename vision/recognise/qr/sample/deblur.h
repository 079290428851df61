#pragma once

#include <opencv2/core.hpp>

namespace curio::vision::qr {

/// Undoes blur of any shape up to a radius of two modules. The blur is estimated from the code itself,
/// starting from the function patterns. Takes samples in grey levels, and gives ink from -1 to 1.
cv::Mat1f deblurred(const cv::Mat1f& samples);

} // namespace curio::vision::qr
