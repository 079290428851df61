// All that is asked of ZXing.
#pragma once

#include "vision/observations.h"

#include <opencv2/core.hpp>

namespace curio::vision::qr {

/// The text of a code given as `mended` takes it.
std::optional<std::string> decodeModules(const cv::Mat1f& ink);

/// The codes that ZXing finds by itself, dark on light.
std::vector<Code> decodePicture(const cv::Mat1b& grey);

} // namespace curio::vision::qr
