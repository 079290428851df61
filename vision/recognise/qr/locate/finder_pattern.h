#pragma once

#include "vision/recognise/qr/locate/pyramid.h"

namespace curio::vision::qr {

/// A small piece of a code's grid, over which the mapping to the picture is taken as affine.
struct AffinePatch {
    cv::Point2f centre; ///< pixels
    cv::Point2f across; ///< one module to the right, in pixels
    cv::Point2f down;   ///< one module down

    cv::Point2f at(float x, float y) const { return centre + across * x + down * y; }
    float area() const { return across.x * down.y - across.y * down.x; }

    /// Turns the axes by this many radians, from `across` towards `down`.
    void rotate(float angle)
    {
        *this = {centre, across * std::cos(angle) + down * std::sin(angle),
                 down * std::cos(angle) - across * std::sin(angle)};
    }

    /// A step in pixels, as modules across and down.
    cv::Point2f inModules(cv::Point2f step) const
    {
        return cv::Point2f(step.x * down.y - step.y * down.x, across.x * step.y - across.y * step.x) / area();
    }

    /// Pixels a module, in the direction where it is least.
    float moduleSize() const
    {
        return std::abs(area()) / std::sqrt(std::max(across.dot(across), down.dot(down)));
    }
};

/// One of the three nested squares in a code's corners.
struct FinderPattern : AffinePatch {
    Polarity polarity = Polarity::DarkOnLight;
    bool round = false; ///< by design or by blur, so that its axes may point anywhere
    float score = 0;    ///< the share of the variance that the model explains, up to 1
    float midInk = 0;   ///< halfway from paper to ink
    float contrast = 0; ///< from there to ink
};

/// Refines the position and axes of a roughly placed finder pattern against the picture's grey levels, and
/// scores it there. It converges from about half a module away.
FinderPattern alignFinder(const Pyramid& pyramid, const FinderPattern& finder);

} // namespace curio::vision::qr
