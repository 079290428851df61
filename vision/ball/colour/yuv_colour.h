// Colours as a camera delivers them.
#pragma once

#include "common/image/colour.h"
#include "common/image/picture.h"

#include <algorithm>
#include <cmath>

namespace curio::vision {

/// The U and V of grey.
constexpr int neutralChroma = 128;

/// Black is at y = 0, and grey at u = v = 0.
struct YuvColour {
    float y = 0;
    float u = 0;
    float v = 0;

    /// Falls with the light.
    float chroma() const { return std::sqrt(u * u + v * v); }

    /// Chroma relative to luma: much the same in any amount of light. Skin has about 0.25, a toy 0.6.
    float saturation() const;
};

YuvColour toYuv(Colour colour, YuvMatrix matrix);
Colour toRgb(YuvColour yuv, YuvMatrix matrix);

/// The Y of black.
constexpr int blackLevel(YuvMatrix matrix)
{
    return matrix == YuvMatrix::Jpeg ? 0 : 16;
}

inline bool inPicture(const Picture& picture, CameraPoint point)
{
    return point.x >= 0 && point.y >= 0 && point.x < picture.size.width && point.y < picture.size.height;
}

/// The colour of the pixel nearest to a point, which may lie outside the picture.
inline YuvColour yuvAt(const Picture& picture, CameraPoint point)
{
    const auto x = static_cast<int>(std::clamp(point.x + 0.5, 0.0, picture.size.width - 1.0));
    const auto y = static_cast<int>(std::clamp(point.y + 0.5, 0.0, picture.size.height - 1.0));
    const int u = picture.u.row(y / 2)[x / 2] - neutralChroma;
    const int v = picture.v.row(y / 2)[x / 2] - neutralChroma;
    return {static_cast<float>(picture.y.row(y)[x] - blackLevel(picture.matrix)), static_cast<float>(u),
            static_cast<float>(v)};
}

/// From 0 to 1. Skin of every tone has nearly one hue, and a saturation below `maxSaturation`.
double skinScore(YuvColour yuv, double maxSaturation = 0.5);

/// The smaller angle from one hue to the other, in radians, with its sign.
float hueDifference(YuvColour from, YuvColour to);

} // namespace curio::vision
