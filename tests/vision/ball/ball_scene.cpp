#include "tests/vision/ball/ball_scene.h"

#include <opencv2/imgproc.hpp>

#include <array>

namespace curio::test {

namespace {

cv::Scalar scalarOf(Colour colour)
{
    return {1.0 * colour.red, 1.0 * colour.green, 1.0 * colour.blue};
}

/// A ball lit from the upper left, with premultiplied alpha.
cv::Mat4f ballSprite(Colour colour)
{
    constexpr int side = 48;
    cv::Mat4f sprite(side, side);
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column) {
            const float x = (2.F * column + 1) / side - 1;
            const float y = (2.F * row + 1) / side - 1;
            const float z = std::sqrt(std::max(1 - x * x - y * y, 0.F));
            const float facing = std::max(-0.35F * x - 0.4F * y + 0.847F * z, 0.F);
            const float lit = 0.4F + 0.6F * facing;
            const float highlight = 170 * std::pow(facing, 50.F);
            sprite(row, column) = {colour.red * lit + highlight, colour.green * lit + highlight,
                                   colour.blue * lit + highlight, 1};
        }
    return sprite;
}

/// From the standards' own coefficients, so that the tracker's are checked against something.
cv::Matx34f rgbToYuv(YuvMatrix matrix)
{
    if (matrix == YuvMatrix::Bt709)
        return {0.183F, 0.614F, 0.062F, 16, -0.101F, -0.338F, 0.439F, 128, 0.439F, -0.399F, -0.040F, 128};
    if (matrix == YuvMatrix::Bt601)
        return {0.257F, 0.504F, 0.098F, 16, -0.148F, -0.291F, 0.439F, 128, 0.439F, -0.368F, -0.071F, 128};
    return {0.299F, 0.587F, 0.114F, 0, -0.169F, -0.331F, 0.5F, 128, 0.5F, -0.419F, -0.081F, 128};
}

void addNoise(cv::Mat1b& plane, cv::RNG& random, int amplitude)
{
    cv::Mat noise(plane.size(), CV_8S);
    random.fill(noise, cv::RNG::UNIFORM, -amplitude, amplitude + 1);
    cv::add(plane, noise, plane, cv::noArray(), CV_8U);
}

} // namespace

BallScene::BallScene(PixelSize size, Colour wall) : canvas_(size.height, size.width)
{
    canvas_.setTo(scalarOf(wall));
}

BallScene& BallScene::ball(CameraPoint centre, double radius, Colour colour, CameraPoint travel)
{
    const int reach = cvCeil(radius + length(travel) / 2) + 2;
    const cv::Rect area =
        cv::Rect(cvRound(centre.x) - reach, cvRound(centre.y) - reach, 2 * reach, 2 * reach) &
        cv::Rect({}, canvas_.size());
    if (area.empty())
        return *this;

    const cv::Mat4f sprite = ballSprite(colour);
    const double scale = 2 * radius / sprite.cols;
    const int subframes = 1 + cvCeil(length(travel) / 4);
    cv::Mat exposed = cv::Mat::zeros(area.size(), CV_32FC4);
    for (int subframe = 0; subframe < subframes; ++subframe) {
        const CameraPoint at =
            centre + travel * ((subframe + 0.5) / subframes - 0.5) - CameraPoint{1.0 * area.x, 1.0 * area.y};
        const double toCorner = radius - scale / 2;
        cv::Mat layer;
        cv::warpAffine(sprite, layer, cv::Matx23d(scale, 0, at.x - toCorner, 0, scale, at.y - toCorner),
                       area.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
        cv::Mat1b disc(area.size(), 0);
        cv::circle(disc, {cvRound(16 * at.x), cvRound(16 * at.y)}, cvRound(16 * radius), 255, cv::FILLED,
                   cv::LINE_8, 4);
        cv::add(exposed, layer / subframes, exposed, disc);
    }

    cv::Mat premultiplied;
    cv::Mat transparency;
    cv::Mat behind;
    cv::cvtColor(exposed, premultiplied, cv::COLOR_RGBA2RGB);
    cv::extractChannel(exposed, transparency, 3);
    cv::cvtColor(cv::Mat(1 - transparency), transparency, cv::COLOR_GRAY2RGB);
    canvas_(area).convertTo(behind, CV_32F);
    cv::Mat(premultiplied + behind.mul(transparency)).convertTo(canvas_(area), CV_8U);
    return *this;
}

BallScene& BallScene::box(CameraPoint centre, CameraPoint halfSize, Colour colour)
{
    cv::rectangle(canvas_,
                  cv::Rect2d(centre.x - halfSize.x, centre.y - halfSize.y, 2 * halfSize.x, 2 * halfSize.y),
                  scalarOf(colour), cv::FILLED);
    return *this;
}

BallScene& BallScene::oval(CameraPoint centre, CameraPoint halfSize, Colour colour, double degrees)
{
    const cv::RotatedRect frame(cv::Point2d(centre.x, centre.y), cv::Size2d(2 * halfSize.x, 2 * halfSize.y),
                                degrees);
    cv::ellipse(canvas_, frame, scalarOf(colour), cv::FILLED, cv::LINE_AA);
    return *this;
}

BallScene& BallScene::person(CameraPoint head, double headRadius, Colour skin, Colour top)
{
    const auto scaled = [headRadius](double x, double y) { return CameraPoint{x, y} * headRadius; };
    box(head + scaled(0, 1.2), scaled(0.4, 0.5), mix(skin, rgb(0), 0.2));
    oval(head + scaled(0, 4.4), scaled(2, 3), top);
    oval(head + scaled(0, -0.2), scaled(1.05, 1.15), rgb(0x2a1c14));
    oval(head, scaled(0.95, 1.1), skin);
    for (const double side : {-0.35, 0.35})
        oval(head + scaled(side, -0.15), scaled(0.1, 0.07), rgb(0x201818));
    return oval(head + scaled(0, 0.5), scaled(0.28, 0.1), mix(skin, rgb(0xa03040), 0.5));
}

BallScene& BallScene::hands(CameraPoint centre, double radius, Colour skin)
{
    for (const double side : {-1, 1}) {
        oval(centre + CameraPoint{1.25 * side, 0.5} * radius, CameraPoint{0.35, 0.8} * radius, skin);
        for (const double down : {-0.15, 0.1, 0.35, 0.6})
            oval(centre + CameraPoint{0.85 * side, down} * radius, CameraPoint{0.45, 0.11} * radius, skin,
                 15 * side);
    }
    return *this;
}

BallScene& BallScene::clutter(Colour colour, int count, unsigned seed)
{
    cv::RNG random(seed);
    for (int i = 0; i < count; ++i) {
        const CameraPoint at{random.uniform(0.0, 1.0 * canvas_.cols),
                             random.uniform(0.0, 1.0 * canvas_.rows)};
        const double size = random.uniform(0.01, 0.05) * canvas_.rows;
        const Colour shade = mix(colour, rgb(0x404020), random.uniform(0.0, 0.5));
        if (i % 3 == 0)
            box(at, {size * random.uniform(0.4, 1.0), size}, shade);
        else
            oval(at, {size * random.uniform(0.3, 0.55), size}, shade, random.uniform(0, 180));
    }
    return *this;
}

BallScene& BallScene::light(double red, double green, double blue)
{
    cv::transform(canvas_, canvas_, cv::Matx33d::diag({red, green, blue}));
    return *this;
}

Picture BallScene::photo(unsigned seed, YuvMatrix matrix) const
{
    cv::Mat yuv;
    cv::transform(canvas_, yuv, rgbToYuv(matrix));
    std::array<cv::Mat1b, 3> planes;
    cv::RNG random(seed + 1);
    for (int plane = 0; plane < 3; ++plane) {
        cv::extractChannel(yuv, planes[plane], plane);
        if (plane > 0)
            cv::resize(planes[plane], planes[plane], {(yuv.cols + 1) / 2, (yuv.rows + 1) / 2}, 0, 0,
                       cv::INTER_AREA);
        cv::GaussianBlur(planes[plane], planes[plane], {3, 3}, 0);
        addNoise(planes[plane], random, plane == 0 ? 4 : 2);
    }
    return pictureOf(planes[0], planes[1], planes[2], matrix);
}

Picture pictureOf(const cv::Mat1b& y, const cv::Mat1b& u, const cv::Mat1b& v, YuvMatrix matrix)
{
    const auto planeOf = [](const cv::Mat1b& pixels) {
        return Plane{pixels.data, static_cast<int>(pixels.step)};
    };
    return {.size = {y.cols, y.rows},
            .y = planeOf(y),
            .u = planeOf(u),
            .v = planeOf(v),
            .matrix = matrix,
            .storage = std::make_shared<std::array<cv::Mat1b, 3>>(std::array{y, u, v})};
}

} // namespace curio::test
