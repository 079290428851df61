#include "vision/camera/picture_buffer.h"

#include "vision/luma.h"

#include <cstring>

namespace curio::vision {

namespace {

/// Kept within 16 bits, so that the compiler can do eight pixels at a time.
std::uint8_t blend(std::uint8_t under, std::uint8_t over, std::uint8_t opacity)
{
    const auto sum = static_cast<std::uint16_t>(under * (255 - opacity) + over * opacity + 127);
    return static_cast<std::uint8_t>(sum / std::uint16_t{255});
}

void copyPlane(const Plane& from, cv::Mat1b& to)
{
    for (int y = 0; y < to.rows; ++y)
        std::memcpy(to[y], from.row(y), to.cols);
}

void paintPlane(cv::Mat1b plane, const cv::Mat1b& cover, std::uint8_t value)
{
    const int width = plane.cols;
    for (int y = 0; y < plane.rows; ++y) {
        std::uint8_t* row = plane[y];
        const std::uint8_t* opacity = cover[y];
        for (int x = 0; x < width; ++x)
            row[x] = blend(row[x], value, opacity[x]);
    }
}

} // namespace

PictureBuffer::PictureBuffer(PixelSize size, YuvMatrix matrix) : matrix_(matrix)
{
    const PixelSize chroma = Picture{.size = size}.chromaSize();
    planes_ = {cv::Mat1b(size.height, size.width), cv::Mat1b(chroma.height, chroma.width),
               cv::Mat1b(chroma.height, chroma.width)};
}

PictureBuffer::PictureBuffer(const Picture& original) : PictureBuffer(original.size, original.matrix)
{
    pixelAspect_ = original.pixelAspect;
    copyPlane(original.y, planes_[0]);
    copyPlane(original.u, planes_[1]);
    copyPlane(original.v, planes_[2]);
}

void PictureBuffer::paint(const cv::Mat1b& cover, cv::Point corner, cv::Vec3b yuv)
{
    const cv::Rect area = cv::Rect(corner, cover.size()) & cv::Rect({}, planes_[0].size());
    if (area.empty())
        return;
    const cv::Mat1b visible = cover(area - corner);
    const cv::Rect chroma(area.x / 2, area.y / 2, (area.width + 1) / 2, (area.height + 1) / 2);
    paintPlane(planes_[0](area), visible, yuv[0]);
    cv::Mat1b halved;
    cv::resize(visible, halved, chroma.size(), 0, 0, cv::INTER_LINEAR);
    paintPlane(planes_[1](chroma), halved, yuv[1]);
    paintPlane(planes_[2](chroma), halved, yuv[2]);
}

void PictureBuffer::paste(const Picture& picture, cv::Point corner)
{
    const std::array from{lumaOf(picture), matOf(picture.u, picture.chromaSize()),
                          matOf(picture.v, picture.chromaSize())};
    for (std::size_t plane = 0; plane < from.size(); ++plane) {
        const cv::Point at = plane == 0 ? corner : corner / 2;
        if (const cv::Rect area = cv::Rect(at, from[plane].size()) & cv::Rect({}, planes_[plane].size());
            !area.empty())
            from[plane](area - at).copyTo(planes_[plane](area));
    }
}

void PictureBuffer::fade(const cv::Mat1b& cover)
{
    constexpr std::uint8_t grey = 128;
    constexpr std::uint8_t shadow = 24;
    cv::Mat1b dimming;
    cv::resize(cover * 0.45, dimming, planes_[0].size(), 0, 0, cv::INTER_LINEAR);
    paintPlane(planes_[0], dimming, shadow);
    paintPlane(planes_[1], cover, grey);
    paintPlane(planes_[2], cover, grey);
}

Picture PictureBuffer::share() &&
{
    const auto planes = std::make_shared<const std::array<cv::Mat1b, 3>>(std::move(planes_));
    const auto view = [](const cv::Mat1b& plane) { return Plane{plane.data, static_cast<int>(plane.step)}; };
    const auto& [y, u, v] = *planes;
    return {.size = {y.cols, y.rows},
            .y = view(y),
            .u = view(u),
            .v = view(v),
            .matrix = matrix_,
            .pixelAspect = pixelAspect_,
            .storage = planes};
}

} // namespace curio::vision
