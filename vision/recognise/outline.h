#pragma once

#include "vision/observations.h"

#include <opencv2/core.hpp>

namespace curio::vision {

using Corners = std::array<cv::Point2f, 4>;

Corners cornersOf(const Outline& outline);
Outline outlineOf(const Corners& corners);

cv::Point2f centreOf(const Outline& outline);
bool covers(const Outline& outline, cv::Point2f position);

/// Whether either holds the other's centre.
bool overlap(const Outline& a, const Outline& b);

/// The outline's bounding box, with half its size again on every side.
cv::Rect surroundingsOf(const Outline& outline);

} // namespace curio::vision
