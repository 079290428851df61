#pragma once

#include <opencv2/core/mat.hpp>

#include <string>

namespace curio::vision {

/// The QR code of a UTF-8 text, one pixel a module and 255 where it is dark, with no margin.
/// Empty if the text is empty or too long for a code.
cv::Mat1b codeModules(const std::string& text);

} // namespace curio::vision
