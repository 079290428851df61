#pragma once

#include "common/image/picture.h"

#include <opencv2/core/mat.hpp>

#include <array>

namespace curio::vision {

/// I420 pixels of our own, to be written and then shared as a Picture.
class PictureBuffer {
public:
    /// The pixels start out undefined.
    PictureBuffer(PixelSize size, YuvMatrix matrix);

    /// Starts out as a copy.
    explicit PictureBuffer(const Picture& original);

    /// Lays one colour over the picture with its top left corner at `corner`, which must be even.
    /// `cover` holds its opacity at each pixel, and may overhang the edges.
    void paint(const cv::Mat1b& cover, cv::Point corner, cv::Vec3b yuv);

    /// Copies another picture in, as far as it fits. `corner` must be even.
    void paste(const Picture& picture, cv::Point corner);

    /// Turns the picture to a dim grey. `cover` holds by how much, for each colour sample.
    void fade(const cv::Mat1b& cover);

    /// Moves the pixels out, so that nothing can write to them again.
    Picture share() &&;

private:
    std::array<cv::Mat1b, 3> planes_;
    YuvMatrix matrix_;
    double pixelAspect_ = 1;
};

} // namespace curio::vision
