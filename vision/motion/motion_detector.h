#pragma once

#include "vision/observations.h"

#include <opencv2/core.hpp>

#include <deque>

namespace curio::vision {

/// Finds where things are moving. A change of light is no movement: each cell of the picture is compared with
/// its past after the best change of gain and offset, so only a change of shape counts.
class MotionDetector {
public:
    /// The middles of the cells that have moved. It is for a camera's frames, in order.
    std::vector<CameraPoint> detect(const Picture& picture);

private:
    std::deque<cv::Mat1f> recent_; ///< small, and oldest first
    cv::Mat1b changedBefore_;
};

} // namespace curio::vision
