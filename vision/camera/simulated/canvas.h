#pragma once

#include "common/image/colour.h"
#include "vision/camera/picture_buffer.h"

#include <vector>

namespace curio::vision {

/// Paints smooth-edged shapes straight into I420. Colours may be translucent.
class Canvas {
public:
    using Path = std::vector<CameraPoint>;

    /// The blur, in pixels, that makes an edge smooth and no more.
    static constexpr double antialiasBlur = 1.5;

    Canvas(PixelSize size, Colour background);
    explicit Canvas(const Picture& background) : buffer_(background) {}

    void polygon(const Path& corners, Colour colour);
    void box(CameraPoint topLeft, CameraPoint bottomRight, double cornerRadius, Colour colour);
    void oval(CameraPoint centre, CameraPoint radii, Colour colour);

    /// Its edge fades out over `blur` pixels.
    void disc(CameraPoint centre, double radius, Colour colour, double blur = antialiasBlur);

    /// A round-ended quadratic Bézier curve.
    void curve(CameraPoint from, CameraPoint control, CameraPoint to, double width, Colour colour);
    void line(CameraPoint from, CameraPoint to, double width, Colour colour);

    /// Paints through a mask, pixel for pixel. The corner is rounded down to even.
    void paintMask(const cv::Mat1b& mask, CameraPoint topLeft, Colour colour);

    /// Pixel for pixel. The corner is rounded down to even.
    void paste(const Picture& picture, CameraPoint topLeft)
    {
        buffer_.paste(picture, {cvFloor(topLeft.x) & ~1, cvFloor(topLeft.y) & ~1});
    }

    Picture finish() && { return std::move(buffer_).share(); }

private:
    PictureBuffer buffer_;
};

} // namespace curio::vision
