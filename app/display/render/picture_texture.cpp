#include "app/display/render/picture_texture.h"

#include <opencv2/imgproc.hpp>

namespace curio::display {

namespace {

constexpr ui::Rect wholePicture{0, 0, 1, 1};

/// By BT.601, as most cameras are.
cv::Vec3d yuvOf(Colour colour)
{
    const cv::Matx33d matrix(0.257, 0.504, 0.098, -0.148, -0.291, 0.439, 0.439, -0.368, -0.071);
    return matrix * cv::Vec3d(colour.red, colour.green, colour.blue) + cv::Vec3d(16, 128, 128);
}

void setYuvMatrix(YuvMatrix matrix)
{
    SDL_SetYUVConversionMode(matrix == YuvMatrix::Bt709  ? SDL_YUV_CONVERSION_BT709
                             : matrix == YuvMatrix::Jpeg ? SDL_YUV_CONVERSION_JPEG
                                                         : SDL_YUV_CONVERSION_BT601);
}

cv::Mat matOf(const Plane& plane, PixelSize size)
{
    return {size.height, size.width, CV_8U, const_cast<std::uint8_t*>(plane.data),
            static_cast<std::size_t>(plane.stride)};
}

/// Done here, on a third of the bytes, because flipping and blending RGB is slow without a GPU.
cv::Mat mirroredPlane(const Plane& plane, PixelSize size, double dimming, double dimLevel)
{
    cv::Mat mirrored;
    cv::flip(matOf(plane, size), mirrored, 1);
    if (dimming > 0)
        mirrored.convertTo(mirrored, CV_8U, 1 - dimming, dimming * dimLevel);
    return mirrored;
}

/// The largest part in the middle of the picture that has this aspect ratio.
Picture croppedTo(Picture picture, double aspect)
{
    const ui::Rect whole{0, 0, static_cast<double>(picture.size.width),
                         static_cast<double>(picture.size.height)};
    const ui::Rect crop = whole.fitting(aspect / picture.pixelAspect);
    const int chromaLeft = static_cast<int>(crop.left / 2);
    const int chromaTop = static_cast<int>(crop.top / 2);
    picture.size = {std::max(1, static_cast<int>(std::lround(crop.width))),
                    std::max(1, static_cast<int>(std::lround(crop.height)))};
    for (const auto& [plane, scale] : {std::pair(&picture.y, 2), {&picture.u, 1}, {&picture.v, 1}})
        plane->data = plane->row(scale * chromaTop) + static_cast<std::ptrdiff_t>(scale) * chromaLeft;
    return picture;
}

/// Scaling the planes costs a fraction of what SDL takes to scale them as RGB, without a GPU.
void scaleInto(SDL_Texture* texture, PixelSize size, const Picture& picture, const ui::Rect& crop)
{
    void* pixels = nullptr;
    int stride = 0;
    if (SDL_LockTexture(texture, nullptr, &pixels, &stride) != 0)
        return;
    auto* next = static_cast<std::uint8_t*>(pixels);
    const auto scale = [&next, &crop](const cv::Mat& source, PixelSize planeSize, int planeStride) {
        cv::Mat target = matOf({next, planeStride}, planeSize);
        const cv::Matx23d toSource(crop.width * source.cols / target.cols, 0, crop.left * source.cols, 0,
                                   crop.height * source.rows / target.rows, crop.top * source.rows);
        if (crop == wholePicture)
            cv::resize(source, target, target.size());
        else // which, unlike cropping, moves by parts of a pixel
            cv::warpAffine(source, target, toSource, target.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                           cv::BORDER_REPLICATE);
        next = target.data + target.step * target.rows;
    };
    const PixelSize chromaSize = Picture{.size = size}.chromaSize();
    scale(matOf(picture.y, picture.size), size, stride);
    scale(matOf(picture.u, picture.chromaSize()), chromaSize, (stride + 1) / 2);
    scale(matOf(picture.v, picture.chromaSize()), chromaSize, (stride + 1) / 2);
    SDL_UnlockTexture(texture);
}

Plane planeOf(const cv::Mat& pixels)
{
    return {pixels.data, static_cast<int>(pixels.step)};
}

} // namespace

void PictureTexture::draw(const Picture& picture, const SDL_Rect& target, const ui::Rect& crop)
{
    const bool moved = std::exchange(crop_, crop) != crop;
    if (!isUploaded(picture, target) || (moved && inSoftware_))
        upload(picture, target);
    copy(target);
}

void PictureTexture::drawMirrored(const Picture& picture, const SDL_Rect& target, double dimming,
                                  Colour towards)
{
    if (!isUploaded(picture, target) || dimming_ != dimming) {
        const Picture part = croppedTo(picture, static_cast<double>(target.w) / target.h);
        const cv::Vec3d levels = yuvOf(towards);
        const cv::Mat y = mirroredPlane(part.y, part.size, dimming, levels[0]);
        const cv::Mat u = mirroredPlane(part.u, part.chromaSize(), dimming, levels[1]);
        const cv::Mat v = mirroredPlane(part.v, part.chromaSize(), dimming, levels[2]);
        upload({part.size, planeOf(y), planeOf(u), planeOf(v), part.matrix, part.pixelAspect, part.storage},
               target);
        dimming_ = dimming;
    }
    copy(target);
}

bool PictureTexture::isUploaded(const Picture& picture, const SDL_Rect& target) const
{
    return uploaded_ == picture.storage && targetSize_ == PixelSize{target.w, target.h};
}

void PictureTexture::upload(const Picture& picture, const SDL_Rect& target)
{
    setYuvMatrix(picture.matrix);
    targetSize_ = {target.w, target.h};
    const PixelSize size = inSoftware_ ? targetSize_ : picture.size;
    // Only a GPU's texture has the matrix built in.
    if (!texture_ || size_ != size || (matrix_ != picture.matrix && !inSoftware_)) {
        texture_.reset(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_IYUV, SDL_TEXTUREACCESS_STREAMING,
                                         size.width, size.height));
        SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
    }
    if (inSoftware_)
        scaleInto(texture_.get(), size, picture, crop_);
    else
        SDL_UpdateYUVTexture(texture_.get(), nullptr, picture.y.data, picture.y.stride, picture.u.data,
                             picture.u.stride, picture.v.data, picture.v.stride);
    size_ = size;
    matrix_ = picture.matrix;
    uploaded_ = picture.storage;
}

void PictureTexture::copy(const SDL_Rect& target)
{
    // SDL has one matrix for all textures, and on a GPU applies it as its queue is drawn.
    setYuvMatrix(matrix_);
    if (inSoftware_ || crop_ == wholePicture) {
        SDL_RenderCopy(&renderer_, texture_.get(), nullptr, &target);
    } else {
        const ui::Rect area{1.0 * target.x, 1.0 * target.y, 1.0 * target.w, 1.0 * target.h};
        const auto floats = [](Point point) {
            return SDL_FPoint{static_cast<float>(point.x), static_cast<float>(point.y)};
        };
        const auto corner = [&](double x, double y) {
            return SDL_Vertex{floats(area.at(x, y)), {255, 255, 255, 255}, floats(crop_.at(x, y))};
        };
        const std::array corners{corner(0, 0), corner(1, 0), corner(0, 1),
                                 corner(0, 1), corner(1, 0), corner(1, 1)};
        SDL_RenderGeometry(&renderer_, texture_.get(), corners.data(), corners.size(), nullptr, 0);
    }
    SDL_RenderFlush(&renderer_);
}

} // namespace curio::display
