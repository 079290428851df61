// SIFT's histograms of gradients, from a picture that is blurred to the keypoint's scale.
#pragma once

#include "vision/recognise/picture/features.h"

namespace curio::vision::picture {

/// The strongest direction of the gradients round a point, and a second if that is nearly as strong.
std::vector<float> dominantAngles(const cv::Mat1f& blurred, cv::Point2f at, float scale);

Descriptor describe(const cv::Mat1f& blurred, const Keypoint& keypoint);

} // namespace curio::vision::picture
