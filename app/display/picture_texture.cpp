#include "app/display/picture_texture.h"

#include "games/draw/stage.h"

#include <opencv2/core.hpp>

namespace curio::display {

namespace {

/// The palette's night, a little lifted.
constexpr double nightY = 34;
constexpr double nightU = 143;
constexpr double nightV = 127;

void useMatrix(YuvMatrix matrix)
{
    SDL_SetYUVConversionMode(matrix == YuvMatrix::Bt709  ? SDL_YUV_CONVERSION_BT709
                             : matrix == YuvMatrix::Jpeg ? SDL_YUV_CONVERSION_JPEG
                                                         : SDL_YUV_CONVERSION_BT601);
}

/// Done here, on a third of the bytes, because flipping and blending RGB is slow without a GPU.
cv::Mat mirroredPlane(const Plane& plane, PixelSize size, double dimming, double towards)
{
    const cv::Mat source(size.height, size.width, CV_8U, const_cast<std::uint8_t*>(plane.data), plane.stride);
    cv::Mat mirrored;
    cv::flip(source, mirrored, 1);
    if (dimming > 0)
        mirrored.convertTo(mirrored, CV_8U, 1 - dimming, dimming * towards);
    return mirrored;
}

Plane planeOf(const cv::Mat& pixels)
{
    return {pixels.data, static_cast<int>(pixels.step)};
}

} // namespace

void PictureTexture::draw(const Picture& picture, const SDL_Rect& target)
{
    if (uploaded_ != picture.storage)
        upload(picture);
    copy(nullptr, target);
}

void PictureTexture::drawMirrored(const Picture& picture, const SDL_Rect& target, double dimming)
{
    if (uploaded_ != picture.storage || dimming_ != dimming) {
        const cv::Mat y = mirroredPlane(picture.y, picture.size, dimming, nightY);
        const cv::Mat u = mirroredPlane(picture.u, picture.chromaSize(), dimming, nightU);
        const cv::Mat v = mirroredPlane(picture.v, picture.chromaSize(), dimming, nightV);
        upload({picture.size, planeOf(y), planeOf(u), planeOf(v), picture.matrix, picture.pixelAspect,
                picture.storage});
        dimming_ = dimming;
    }
    const games::Rect whole{0, 0, static_cast<double>(size_.width), static_cast<double>(size_.height)};
    const games::Rect crop = whole.fitting(static_cast<double>(target.w) / target.h / picture.pixelAspect);
    const SDL_Rect source{static_cast<int>(crop.left), static_cast<int>(crop.top),
                          std::max(1, static_cast<int>(std::lround(crop.width))),
                          std::max(1, static_cast<int>(std::lround(crop.height)))};
    copy(&source, target);
}

void PictureTexture::upload(const Picture& picture)
{
    useMatrix(picture.matrix);
    if (!texture_ || size_ != picture.size || matrix_ != picture.matrix) {
        texture_.reset(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_IYUV, SDL_TEXTUREACCESS_STREAMING,
                                         picture.size.width, picture.size.height));
        SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
    }
    SDL_UpdateYUVTexture(texture_.get(), nullptr, picture.y.data, picture.y.stride, picture.u.data,
                         picture.u.stride, picture.v.data, picture.v.stride);
    size_ = picture.size;
    matrix_ = picture.matrix;
    uploaded_ = picture.storage;
}

void PictureTexture::copy(const SDL_Rect* source, const SDL_Rect& target)
{
    // SDL has one matrix for all textures, and on a GPU applies it as its queue is drawn.
    useMatrix(matrix_);
    SDL_RenderCopy(&renderer_, texture_.get(), source, &target);
    SDL_RenderFlush(&renderer_);
}

} // namespace curio::display
