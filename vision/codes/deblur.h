#pragma once

#include <opencv2/core.hpp>

namespace curio::vision::qr {

/// Undoes blur of any shape up to two modules' reach. It learns the blur from the code itself, starting from
/// the fixed patterns. Takes samples in grey levels, and gives ink from -1 to 1.
cv::Mat1f deblurred(const cv::Mat1f& samples);

} // namespace curio::vision::qr
