// Drawn scenes for the tracker's tests.
#pragma once

#include "common/image/colour.h"
#include "common/image/picture.h"

#include <opencv2/core/mat.hpp>

namespace curio::test {

/// A room to put things in. Copies are independent, so one room can be the backdrop of many frames.
class Stage {
public:
    explicit Stage(PixelSize size = {640, 480}, Colour wall = rgb(0xbdb5a6));
    Stage(const Stage& other) : canvas_(other.canvas_.clone()) {}
    Stage& operator=(const Stage&) = delete;

    /// A shaded ball with a highlight, which travels `smear` while the shutter is open.
    Stage& ball(CameraPoint centre, double radius, Colour colour, CameraPoint smear = {});
    Stage& box(CameraPoint centre, CameraPoint halfSize, Colour colour);
    Stage& oval(CameraPoint centre, CameraPoint halfSize, Colour colour, double degrees = 0);

    /// A head, a neck and a top.
    Stage& person(CameraPoint head, double headRadius, Colour skin, Colour top);

    /// Two hands round a ball, which hide about a third of it.
    Stage& hands(CameraPoint centre, double radius, Colour skin);

    /// Small things of every shape but round, in shades near this colour.
    Stage& clutter(Colour colour, int count, unsigned seed);

    /// Multiplies red, green and blue.
    Stage& light(double red, double green, double blue);

    /// As a webcam would see it: a little soft and noisy.
    Picture photo(unsigned seed = 0, YuvMatrix matrix = YuvMatrix::Bt601) const;

private:
    cv::Mat3b canvas_; ///< RGB
};

/// A picture of Y, U and V planes, which it keeps alive.
Picture pictureOf(const cv::Mat1b& y, const cv::Mat1b& u, const cv::Mat1b& v,
                  YuvMatrix matrix = YuvMatrix::Bt601);

} // namespace curio::test
