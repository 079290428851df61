#pragma once

#include <opencv2/core.hpp>

#include <vector>

namespace curio::vision::barcode {

/// A patch of parallel stripes.
struct Region {
    cv::Point2f centre;
    cv::Point2f axis; ///< a unit vector across the stripes
    float length = 0; ///< along the axis, in pixels
    float height = 0;
    float score = 0;
};

/// The likeliest first. `pyramid` is a picture, and copies at a half, a quarter and so on.
std::vector<Region> findRegions(const std::vector<cv::Mat1b>& pyramid);

} // namespace curio::vision::barcode
