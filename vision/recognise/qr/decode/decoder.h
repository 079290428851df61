// From modules to text: our own error correction, and then ZXing.
#pragma once

#include "vision/observations.h"
#include "vision/recognise/qr/work_budget.h"

#include <opencv2/core.hpp>

#include <optional>

namespace curio::vision::qr {

/// The code as it was printed, unmirrored and above 0 where it has ink; nothing if it has too many errors.
/// `ink` is about 1 on ink and -1 on paper. The codewords with modules nearest 0 are the first to become
/// erasures.
std::optional<cv::Mat1f> correctErrors(const cv::Mat1f& ink);

/// Nothing if the errors cannot be corrected. `ink` is as for `correctErrors`.
std::optional<std::string> decodeModules(const cv::Mat1f& ink);

/// What ZXing's own search costs, for a picture with this many places that may be finder patterns.
Work zxingSearchWork(cv::Size size, std::size_t finderCandidates);

} // namespace curio::vision::qr
