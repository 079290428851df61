#include "tests/bench/ball_peers.h"

#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>

#include <algorithm>
#include <array>

namespace curio::bench {

namespace {

constexpr int hueRange = 180; ///< OpenCV's hues are half degrees
constexpr int hueTolerance = 10;

/// The square well inside the sample's circle.
cv::Rect middleOf(const vision::BallSample& sample, cv::Size picture)
{
    const double half = 0.6 * sample.radius;
    return cv::Rect(cv::Rect2d(sample.centre.x - half, sample.centre.y - half, 2 * half, 2 * half)) &
           cv::Rect({}, picture);
}

} // namespace

cv::Mat3b bgrOf(const Picture& picture)
{
    const cv::Size size(picture.size.width & ~1, picture.size.height & ~1);
    const auto matrixOf = [](const Plane& plane, cv::Size planeSize) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): OpenCV has no read-only matrix.
        return cv::Mat(planeSize, CV_8U, const_cast<std::uint8_t*>(plane.data), plane.stride);
    };
    cv::Mat chroma;
    cv::merge(std::vector{matrixOf(picture.u, size / 2), matrixOf(picture.v, size / 2)}, chroma);
    cv::Mat3b bgr;
    cv::cvtColorTwoPlane(matrixOf(picture.y, size).clone(), chroma, bgr, cv::COLOR_YUV2BGR_NV12);
    return bgr;
}

HsvPipeline::HsvPipeline(const cv::Mat3b& picture, const vision::BallSample& sample)
    : minArea_(0.1 * CV_PI * sample.radius * sample.radius)
{
    const cv::Mat3b mean(1, 1, cv::Vec3b(cv::Vec3d(cv::mean(picture(middleOf(sample, picture.size()))).val)));
    cv::cvtColor(mean, hsv_, cv::COLOR_BGR2HSV);
    const cv::Vec3d ball = hsv_.at<cv::Vec3b>(0);
    lower_ = {ball[0] - hueTolerance, 0.5 * ball[1], 0.2 * ball[2]};
    upper_ = {ball[0] + hueTolerance, 255, 255};
}

std::optional<CameraPoint> HsvPipeline::track(const cv::Mat3b& picture)
{
    cv::cvtColor(picture, hsv_, cv::COLOR_BGR2HSV);
    cv::inRange(hsv_, lower_, upper_, mask_);
    if (lower_[0] < 0 || upper_[0] >= hueRange) {
        const cv::Scalar wrap(lower_[0] < 0 ? hueRange : -hueRange);
        cv::inRange(hsv_, lower_ + wrap, upper_ + wrap, wrapped_);
        mask_ |= wrapped_;
    }
    cv::findContours(mask_, contours_, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    const auto largest =
        std::ranges::max_element(contours_, {}, [](const auto& contour) { return cv::contourArea(contour); });
    if (largest == contours_.end() || cv::contourArea(*largest) < minArea_)
        return std::nullopt;
    cv::Point2f centre;
    float radius = 0;
    cv::minEnclosingCircle(*largest, centre, radius);
    return CameraPoint{centre.x, centre.y};
}

CamShift::CamShift(const cv::Mat3b& picture, const vision::BallSample& sample)
    : window_(middleOf(sample, picture.size()))
{
    convert(picture);
    cv::calcHist(std::vector{hsv_(window_)}, {0}, coloured_(window_), histogram_, {32}, {0, hueRange});
    cv::normalize(histogram_, histogram_, 0, 255, cv::NORM_MINMAX);
}

void CamShift::convert(const cv::Mat3b& picture)
{
    cv::cvtColor(picture, hsv_, cv::COLOR_BGR2HSV);
    cv::inRange(hsv_, cv::Scalar(0, 60, 32), cv::Scalar(hueRange, 255, 255), coloured_);
}

std::optional<CameraPoint> CamShift::track(const cv::Mat3b& picture)
{
    convert(picture);
    cv::calcBackProject(std::vector{hsv_}, {0}, histogram_, backProjection_, {0, hueRange}, 1);
    backProjection_ &= coloured_;
    const cv::RotatedRect box =
        cv::CamShift(backProjection_, window_, {cv::TermCriteria::EPS | cv::TermCriteria::COUNT, 10, 1});
    if (box.size.area() > 1 && window_.area() > 1)
        return CameraPoint{box.center.x, box.center.y};
    window_ = {{}, picture.size()};
    return std::nullopt;
}

} // namespace curio::bench
