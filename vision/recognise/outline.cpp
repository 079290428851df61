#include "vision/recognise/outline.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace curio::vision {

Corners cornersOf(const Outline& outline)
{
    Corners corners;
    std::ranges::transform(outline, corners.begin(), [](CameraPoint p) { return cv::Point2d(p.x, p.y); });
    return corners;
}

Outline outlineOf(const Corners& corners)
{
    Outline outline;
    std::ranges::transform(corners, outline.begin(), [](cv::Point2f p) { return CameraPoint{p.x, p.y}; });
    return outline;
}

cv::Point2f centreOf(const Outline& outline)
{
    const auto [a, b, c, d] = cornersOf(outline);
    return (a + b + c + d) / 4;
}

bool covers(const Outline& outline, cv::Point2f position)
{
    return cv::pointPolygonTest(cornersOf(outline), position, false) >= 0;
}

bool overlap(const Outline& a, const Outline& b)
{
    return covers(a, centreOf(b)) || covers(b, centreOf(a));
}

cv::Rect surroundingsOf(const Outline& outline)
{
    const cv::Rect box = cv::boundingRect(cornersOf(outline));
    return {box.x - box.width / 2, box.y - box.height / 2, 2 * box.width, 2 * box.height};
}

} // namespace curio::vision
