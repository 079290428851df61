#pragma once

#include "vision/recognise/outline.h"

#include <optional>
#include <span>

namespace curio::vision::picture {

/// From a reference's thumbnail to a frame.
using Homography = cv::Matx33f;

struct Correspondence {
    cv::Point2f from;
    cv::Point2f to;
};

cv::Point2f project(const Homography& homography, cv::Point2f point);

/// Where the corners of a thumbnail of that size go.
Corners cornersOf(const Homography& homography, cv::Size size);

/// Frame pixels a thumbnail pixel, over the whole of it.
float scaleOf(const Homography& homography, cv::Size size);

/// Whether a flat thing could look like that from in front.
bool isPlausible(const Homography& homography, cv::Size size);

/// Least squares, with less weight for each pair the further it lies from the fit, starting from `guess`.
/// `tolerance` is in frame pixels. Where the pairs leave it free, the fit stays near the guess.
Homography refit(const Homography& guess, cv::Size size, std::span<const Correspondence> pairs,
                 float tolerance);

} // namespace curio::vision::picture
