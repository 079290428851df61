#pragma once

#include <cmath>

namespace curio {

/// A point or a step in the space named by `Space`. Points of different spaces do not mix.
template <typename Space>
struct Vector {
    double x = 0;
    double y = 0;

    bool operator==(const Vector&) const = default;
    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vector operator*(Vector a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vector operator/(Vector a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vector& operator+=(Vector step) { return *this = *this + step; }

    friend constexpr double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
    friend double length(Vector a) { return std::sqrt(dot(a, a)); }
    friend double distance(Vector a, Vector b) { return length(a - b); }
    friend constexpr Vector mix(Vector from, Vector to, double share) { return from + (to - from) * share; }
};

/// Pixels of the camera's picture, unmirrored, with (0, 0) at the centre of the top left pixel.
using CameraPoint = Vector<struct CameraSpace>;

/// The camera's picture as seen in a mirror, from 0 to 1 each way.
using MirrorPoint = Vector<struct MirrorSpace>;

/// The screen, in stage units: its shorter side is 720 of them, whatever its pixels.
using Point = Vector<struct StageSpace>;

/// The size of a picture or a window.
struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

} // namespace curio
