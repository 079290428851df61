#pragma once

#include <opencv2/core.hpp>

#include <functional>

namespace curio::vision::qr {

struct FormatMatch {
    int format = 0;
    bool mirrored = false;
    float agreement = -1; ///< up to 1; chance gives about 0.4
};

/// The format word, plain or mirrored, that both copies together are most like.
/// `inkAt` gives a module's ink from -1 to 1, or 0 if it cannot tell.
FormatMatch matchFormat(int side, const std::function<float(cv::Point)>& inkAt);

} // namespace curio::vision::qr
