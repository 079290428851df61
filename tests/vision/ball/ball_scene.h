// Drawn scenes for the tracker's tests.
#pragma once

#include "common/image/colour.h"
#include "common/image/picture.h"

#include <opencv2/core/mat.hpp>

namespace curio::test {

/// Copies are independent, so one scene can be the background of many frames.
class BallScene {
public:
    explicit BallScene(PixelSize size = {640, 480}, Colour wall = rgb(0xbdb5a6));
    BallScene(const BallScene& other) : canvas_(other.canvas_.clone()) {}
    BallScene& operator=(const BallScene&) = delete;

    /// A shaded ball with a highlight, which moves by `travel` while the shutter is open.
    BallScene& ball(CameraPoint centre, double radius, Colour colour, CameraPoint travel = {});
    BallScene& box(CameraPoint centre, CameraPoint halfSize, Colour colour);
    BallScene& oval(CameraPoint centre, CameraPoint halfSize, Colour colour, double degrees = 0);

    /// A head, a neck and a top.
    BallScene& person(CameraPoint head, double headRadius, Colour skin, Colour top);

    /// Two hands round a ball, which hide about a third of it.
    BallScene& hands(CameraPoint centre, double radius, Colour skin);

    /// Small objects of every shape but round, in shades of this colour.
    BallScene& clutter(Colour colour, int count, unsigned seed);

    /// Multiplies red, green and blue.
    BallScene& light(double red, double green, double blue);

    /// As a webcam would see it: a little soft and noisy.
    Picture photo(unsigned seed = 0, YuvMatrix matrix = YuvMatrix::Bt601) const;

private:
    cv::Mat3b canvas_; ///< RGB
};

/// A picture of Y, U and V planes, which it keeps alive.
Picture pictureOf(const cv::Mat1b& y, const cv::Mat1b& u, const cv::Mat1b& v,
                  YuvMatrix matrix = YuvMatrix::Bt601);

} // namespace curio::test
