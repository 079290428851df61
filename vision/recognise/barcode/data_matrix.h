#pragma once

#include "vision/observations.h"

#include <opencv2/core.hpp>

namespace curio::vision::barcode {

/// ZXing's own search loses a small or soft code in a busy room, so this cuts out dense, square patches of
/// ink and hands it each one upright, enlarged and sharpened. `pyramid` is a picture, and copies at a half
/// and so on.
std::vector<Code> readDataMatrices(const std::vector<cv::Mat1b>& pyramid, std::size_t maxPatches);

} // namespace curio::vision::barcode
