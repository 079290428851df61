#pragma once

#include <opencv2/core.hpp>

#include <optional>

namespace curio::vision::qr {

/// The code as it was printed, unmirrored and above 0 where it has ink; nothing if too much is wrong.
/// `ink` is about 1 on ink and -1 on paper, and the nearer a module is to 0 the less it is trusted.
std::optional<cv::Mat1f> mended(const cv::Mat1f& ink);

} // namespace curio::vision::qr
