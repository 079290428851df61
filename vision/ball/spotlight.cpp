#include "vision/ball/spotlight.h"

#include "vision/camera/picture_buffer.h"

namespace curio::vision {

Picture spotlit(const Picture& picture, const Tracker& tracker)
{
    // Faint likeness is skin and wood, which the tracker's later steps throw out.
    constexpr int faint = 70;
    constexpr int steepness = 4;
    const PixelSize chroma = picture.chromaSize();
    cv::Mat1b unlike(chroma.height, chroma.width);
    for (int row = 0; row < chroma.height; ++row) {
        const std::uint8_t* u = picture.u.row(row);
        const std::uint8_t* v = picture.v.row(row);
        for (int column = 0; column < chroma.width; ++column)
            unlike(row, column) = cv::saturate_cast<std::uint8_t>(
                255 - steepness * (tracker.likeness(u[column], v[column]) - faint));
    }
    PictureBuffer buffer(picture);
    buffer.fade(unlike);
    return std::move(buffer).share();
}

} // namespace curio::vision
