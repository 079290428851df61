// Colours as a camera delivers them.
#pragma once

#include "common/colour.h"
#include "common/picture.h"

#include <cmath>

namespace curio::vision {

/// The U and V of grey.
constexpr int neutralChroma = 128;

/// A YUV colour, with black at y = 0 and grey at u = v = 0.
struct Shade {
    float y = 0;
    float u = 0;
    float v = 0;

    /// Radians.
    float hue() const { return std::atan2(v, u); }

    /// Falls with the light.
    float saturation() const { return std::sqrt(u * u + v * v); }

    /// Saturation for the brightness: much the same in any amount of light. Skin has about 0.25, a toy 0.6.
    float purity() const;
};

Shade shadeOf(Colour colour, YuvMatrix matrix);
Colour colourOf(Shade shade, YuvMatrix matrix);

/// The Y of black.
constexpr int blackLevel(YuvMatrix matrix)
{
    return matrix == YuvMatrix::Jpeg ? 0 : 16;
}

/// The shorter turn from one hue to the other, in radians, with its sign.
float hueTurn(Shade from, Shade to);

} // namespace curio::vision
