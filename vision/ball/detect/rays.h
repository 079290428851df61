// Edge detection along rays from the centre of a guessed circle.
#pragma once

#include "vision/ball/circle.h"
#include "vision/ball/colour/yuv_colour.h"

#include <array>

namespace curio::vision {

constexpr int rayCount = 32;

template <typename Value>
using PerRay = std::array<Value, rayCount>;

/// One point on each ray, measured from the centre.
struct RayPoints {
    PerRay<float> x;
    PerRay<float> y;

    CameraPoint operator[](int ray) const { return {x[ray % rayCount], y[ray % rayCount]}; }
};

/// Unit vectors.
const RayPoints& rayDirections();

/// Where each ray may leave the object, in pixels from the centre.
struct RayEdges {
    /// Where its colour ends. Fingers shorten this; a background of the same colour lengthens it.
    PerRay<float> colourEnd{};
    /// Whether the colour both began and ended on the ray.
    PerRay<bool> colourEnds{};
    /// A sharp step in brightness or colour, or 0. It shows a ball's rim against a shirt of the same colour.
    PerRay<float> step{};

    double fill = 0;     ///< from 0 to 1: how much of the inside has the colour
    double surround = 0; ///< the same for the outside
};

/// Looks for the rim of an object of this colour, which is roughly at `guess`.
RayEdges castRays(const Picture& picture, const Circle& guess, YuvColour colour);

} // namespace curio::vision
