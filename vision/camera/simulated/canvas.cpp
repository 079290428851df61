#include "vision/camera/simulated/canvas.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numbers>

namespace curio::vision {

namespace {

constexpr int subpixelBits = 4;
constexpr int stepsPerQuarter = 10;
constexpr int stepsPerCurve = 14;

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

/// An empty mask round a path.
struct PathMask {
    CameraPoint corner;
    cv::Mat1b mask;

    PathMask(const Canvas::Path& path, double margin)
    {
        CameraPoint low = path.front();
        CameraPoint high = path.front();
        for (const CameraPoint point : path) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        }
        margin += 2; // for the smoothed edge
        corner = {1.0 * evenBelow(low.x - margin), 1.0 * evenBelow(low.y - margin)};
        const CameraPoint extent = high - corner + CameraPoint{margin + 2, margin + 2};
        mask = cv::Mat1b::zeros(evenBelow(extent.y), evenBelow(extent.x));
    }

    /// Covers all within `radius` of a segment, fading out over `blur`. OpenCV's thick lines are slower, and
    /// come only in whole widths.
    void addCapsule(CameraPoint from, CameraPoint to, float radius, float blur)
    {
        const cv::Point2f start(from.x - corner.x, from.y - corner.y);
        const cv::Point2f along(to.x - from.x, to.y - from.y);
        const cv::Point2f toShare = along / std::max(along.dot(along), 1e-6F);
        const float outer = radius + blur / 2;
        const int left = cvCeil(start.x + std::min(along.x, 0.0F) - outer);
        const int right = cvFloor(start.x + std::max(along.x, 0.0F) + outer);
        const int bottom = cvFloor(start.y + std::max(along.y, 0.0F) + outer);
        for (int y = cvCeil(start.y + std::min(along.y, 0.0F) - outer); y <= bottom; ++y) {
            std::uint8_t* row = mask[y];
            for (int x = left; x <= right; ++x) {
                if (row[x] == 255)
                    continue;
                const cv::Point2f offset = cv::Point2f(x, y) - start;
                const cv::Point2f gap = offset - along * std::clamp(offset.dot(toShare), 0.0F, 1.0F);
                if (gap.dot(gap) >= outer * outer)
                    continue;
                const float share = std::min((outer - std::sqrt(gap.dot(gap))) / blur, 1.0F);
                row[x] = std::max(row[x], static_cast<std::uint8_t>(255 * share * share * (3 - 2 * share)));
            }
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
    paintMask(cv::Mat1b(size.height, size.width, 255), {}, background.withOpacity(1));
}

void Canvas::polygon(const Path& corners, Colour colour)
{
    PathMask area(corners, 0);
    std::vector<cv::Point> fine;
    for (const CameraPoint corner : corners) {
        const CameraPoint subpixels = (corner - area.corner) * (1 << subpixelBits);
        fine.emplace_back(cvRound(subpixels.x), cvRound(subpixels.y));
    }
    cv::fillPoly(area.mask, std::vector<std::vector<cv::Point>>{fine}, 255, cv::LINE_AA, subpixelBits);
    paintMask(area.mask, area.corner, colour);
}

void Canvas::box(CameraPoint topLeft, CameraPoint bottomRight, double cornerRadius, Colour colour)
{
    polygon(roundedOutline(mix(topLeft, bottomRight, 0.5), (bottomRight - topLeft) / 2,
                           {cornerRadius, cornerRadius}),
            colour);
}

void Canvas::oval(CameraPoint centre, CameraPoint radii, Colour colour)
{
    polygon(roundedOutline(centre, radii, radii), colour);
}

void Canvas::disc(CameraPoint centre, double radius, Colour colour, double blur)
{
    PathMask area({centre}, radius + blur / 2);
    area.addCapsule(centre, centre, radius, blur);
    paintMask(area.mask, area.corner, colour);
}

void Canvas::curve(CameraPoint from, CameraPoint control, CameraPoint to, double width, Colour colour)
{
    Path path;
    for (int step = 0; step <= stepsPerCurve; ++step) {
        const double share = 1.0 * step / stepsPerCurve;
        path.push_back(mix(mix(from, control, share), mix(control, to, share), share));
    }
    PathMask area(path, width / 2 + antialiasBlur);
    for (int step = 0; step < stepsPerCurve; ++step)
        area.addCapsule(path[step], path[step + 1], width / 2, antialiasBlur);
    paintMask(area.mask, area.corner, colour);
}

void Canvas::line(CameraPoint from, CameraPoint to, double width, Colour colour)
{
    PathMask area({from, to}, width / 2 + antialiasBlur);
    area.addCapsule(from, to, width / 2, antialiasBlur);
    paintMask(area.mask, area.corner, colour);
}

void Canvas::paintMask(const cv::Mat1b& mask, CameraPoint topLeft, Colour colour)
{
    const cv::Mat1b cover = colour.alpha == 255 ? mask : cv::Mat1b(mask * (colour.alpha / 255.0));
    buffer_.paint(cover, {evenBelow(topLeft.x), evenBelow(topLeft.y)}, yuvOf(colour));
}

} // namespace curio::vision
