#pragma once

#include "common/image/picture.h"

#include <opencv2/imgproc.hpp>

namespace curio::vision {

/// Borrows the pixels, which must not be written to.
inline cv::Mat1b matOf(const Plane& plane, PixelSize size)
{
    return {size.height, size.width, const_cast<std::uint8_t*>(plane.data),
            static_cast<std::size_t>(plane.stride)};
}

inline cv::Mat1b lumaOf(const Picture& picture)
{
    return matOf(picture.y, picture.size);
}

/// The size of that shape with about that many pixels.
inline cv::Size sizeWithArea(cv::Size shape, double area)
{
    const double scale = std::sqrt(area / shape.area());
    return {std::max(1, cvRound(shape.width * scale)), std::max(1, cvRound(shape.height * scale))};
}

/// It may share the image's pixels.
inline cv::Mat resized(cv::Mat image, cv::Size size)
{
    // INTER_AREA is fast only for a whole factor, and bilinear sampling aliases little below a factor of two.
    while (image.cols >= 2 * size.width && image.rows >= 2 * size.height)
        cv::resize(image(cv::Rect(0, 0, image.cols & ~1, image.rows & ~1)), image, {}, 0.5, 0.5,
                   cv::INTER_AREA);
    cv::Mat result = image.size() == size ? image : cv::Mat();
    if (result.empty())
        cv::resize(image, result, size);
    return result;
}

/// OpenCV's pool would take cores from the display, and its threads spin between jobs this small.
inline void keepOpenCvOnOneThread()
{
    [[maybe_unused]] static const bool once = (cv::setNumThreads(0), true);
}

} // namespace curio::vision
