#include "vision/camera/drawn/canvas.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numbers>

namespace curio::vision {

namespace {

constexpr int subpixelBits = 4;
constexpr int stepsPerQuarter = 10;
constexpr int stepsPerCurve = 16;

/// ITU-R BT.601, in video range.
cv::Vec3b yuvOf(Colour colour)
{
    const double luma = 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
    return cv::Vec3d(16 + luma * 219 / 255, 128 + (colour.blue - luma) / 1.772 * 224 / 255,
                     128 + (colour.red - luma) / 1.402 * 224 / 255);
}

int evenBelow(double value)
{
    return cvFloor(value / 2) * 2;
}

/// An empty mask round a path, and the path in the mask's own subpixels.
struct Sheet {
    CameraPoint corner;
    cv::Mat1b mask;
    std::vector<cv::Point> points;

    Sheet(const Canvas::Path& path, double margin)
    {
        const auto [left, right] = std::ranges::minmax(path, {}, &CameraPoint::x);
        const auto [top, bottom] = std::ranges::minmax(path, {}, &CameraPoint::y);
        margin += 2; // for the smoothed edge
        corner = {1.0 * evenBelow(left.x - margin), 1.0 * evenBelow(top.y - margin)};
        mask = cv::Mat1b::zeros(cvCeil(bottom.y + margin - corner.y), cvCeil(right.x + margin - corner.x));
        for (const CameraPoint point : path) {
            const CameraPoint fine = (point - corner) * (1 << subpixelBits);
            points.emplace_back(cvRound(fine.x), cvRound(fine.y));
        }
    }
};

/// A box whose corners are quarter ellipses.
Canvas::Path roundedOutline(CameraPoint centre, CameraPoint halfSize, CameraPoint radii)
{
    const CameraPoint straight = halfSize - radii;
    Canvas::Path outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const CameraPoint pivot = centre + CameraPoint{quarter % 3 == 0 ? straight.x : -straight.x,
                                                       quarter < 2 ? straight.y : -straight.y};
        for (int step = 0; step <= stepsPerQuarter; ++step) {
            const double angle = (quarter + 1.0 * step / stepsPerQuarter) * std::numbers::pi / 2;
            outline.push_back(pivot + CameraPoint{radii.x * std::cos(angle), radii.y * std::sin(angle)});
        }
    }
    return outline;
}

} // namespace

Canvas::Canvas(PixelSize size, Colour background) : buffer_(size, YuvMatrix::Bt601)
{
    stencil(cv::Mat1b(size.height, size.width, 255), {}, background.withOpacity(1));
}

void Canvas::polygon(const Path& corners, Colour colour)
{
    Sheet sheet(corners, 0);
    cv::fillPoly(sheet.mask, std::vector<std::vector<cv::Point>>{sheet.points}, 255, cv::LINE_AA, subpixelBits);
    stencil(sheet.mask, sheet.corner, colour);
}

void Canvas::box(CameraPoint topLeft, CameraPoint bottomRight, double cornerRadius, Colour colour)
{
    polygon(roundedOutline(mix(topLeft, bottomRight, 0.5), (bottomRight - topLeft) / 2, {cornerRadius, cornerRadius}),
            colour);
}

void Canvas::oval(CameraPoint centre, CameraPoint radii, Colour colour)
{
    polygon(roundedOutline(centre, radii, radii), colour);
}

void Canvas::disc(CameraPoint centre, double radius, Colour colour, double blur)
{
    Sheet sheet({centre}, radius + blur / 2);
    const CameraPoint middle = centre - sheet.corner;
    for (int y = 0; y < sheet.mask.rows; ++y) {
        for (int x = 0; x < sheet.mask.cols; ++x) {
            const double inside = radius - distance(CameraPoint{1.0 * x, 1.0 * y}, middle);
            const double share = std::clamp(inside / blur + 0.5, 0.0, 1.0);
            sheet.mask(y, x) = static_cast<std::uint8_t>(255 * share * share * (3 - 2 * share));
        }
    }
    stencil(sheet.mask, sheet.corner, colour);
}

void Canvas::curve(CameraPoint from, CameraPoint pull, CameraPoint to, double width, Colour colour)
{
    Path path;
    for (int step = 0; step <= stepsPerCurve; ++step) {
        const double share = 1.0 * step / stepsPerCurve;
        path.push_back(mix(mix(from, pull, share), mix(pull, to, share), share));
    }
    Sheet sheet(path, width / 2 + 1);
    cv::polylines(sheet.mask, sheet.points, false, 255, cvRound(width), cv::LINE_AA, subpixelBits);
    stencil(sheet.mask, sheet.corner, colour);
}

void Canvas::line(CameraPoint from, CameraPoint to, double width, Colour colour)
{
    Sheet sheet({from, to}, width / 2 + 1);
    cv::line(sheet.mask, sheet.points[0], sheet.points[1], 255, cvRound(width), cv::LINE_AA, subpixelBits);
    stencil(sheet.mask, sheet.corner, colour);
}

void Canvas::stencil(const cv::Mat1b& mask, CameraPoint topLeft, Colour colour)
{
    const cv::Mat1b cover = colour.alpha == 255 ? mask : cv::Mat1b(mask * (colour.alpha / 255.0));
    buffer_.paint(cover, {evenBelow(topLeft.x), evenBelow(topLeft.y)}, yuvOf(colour));
}

} // namespace curio::vision
