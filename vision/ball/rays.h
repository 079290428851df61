// A patch of the picture, read along rays from its middle.
#pragma once

#include "vision/ball/circle.h"
#include "vision/ball/shade.h"

#include <array>

namespace curio::vision {

constexpr int rayCount = 32;

template <typename Value>
using PerRay = std::array<Value, rayCount>;

/// Unit steps along the rays.
struct Compass {
    PerRay<float> x;
    PerRay<float> y;
};
const Compass& compass();

/// Where each ray may leave the thing in the middle, in pixels from the middle.
struct RayEdges {
    /// Where its colour ends. Fingers bring this in; something of the same colour behind takes it out.
    PerRay<float> colourEnd{};
    /// Whether the colour both began and ended on the ray.
    PerRay<bool> colourEnds{};
    /// A sharp step in brightness or colour, or 0. It shows a ball's rim against a shirt of the same colour.
    PerRay<float> step{};

    double fill = 0;     ///< from 0 to 1: how much of the inside has the colour
    double surround = 0; ///< the same for the outside
};

/// Looks for the rim of something of this shade, which is roughly at `guess`.
RayEdges castRays(const Picture& picture, const Circle& guess, Shade shade);

} // namespace curio::vision
