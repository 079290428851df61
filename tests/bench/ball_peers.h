// The usual ways of tracking a coloured ball with OpenCV.
#pragma once

#include "common/image/picture.h"
#include "vision/ball/ball_choice.h"

#include <opencv2/core/mat.hpp>

#include <optional>
#include <vector>

namespace curio::bench {

/// As cv::VideoCapture would deliver it. The time to make it is left out of the peers' times.
cv::Mat3b bgrOf(const Picture& picture);

/// cvtColor, inRange round the sample's hue, and the centre of the largest contour.
class HsvPipeline {
public:
    HsvPipeline(const cv::Mat3b& picture, const vision::BallSample& sample);
    std::optional<CameraPoint> track(const cv::Mat3b& picture);

private:
    cv::Scalar lower_;
    cv::Scalar upper_;
    double minArea_;
    cv::Mat hsv_, mask_, wrapped_;
    std::vector<std::vector<cv::Point>> contours_;
};

/// cv::CamShift on the back projection of the sample's hues. It searches the whole picture when lost.
class CamShift {
public:
    CamShift(const cv::Mat3b& picture, const vision::BallSample& sample);
    std::optional<CameraPoint> track(const cv::Mat3b& picture);

private:
    void convert(const cv::Mat3b& picture);

    cv::Rect window_;
    cv::Mat histogram_, hsv_, coloured_, backProjection_;
};

} // namespace curio::bench
