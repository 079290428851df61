// A finder pattern: one of the three nested squares in a code's corners.
#pragma once

#include "vision/codes/pyramid.h"

namespace curio::vision::qr {

/// A small piece of a code's grid, taken as flat and evenly spaced.
struct Patch {
    cv::Point2f centre; ///< pixels
    cv::Point2f across; ///< one module to the right, in pixels
    cv::Point2f down;   ///< one module down

    cv::Point2f at(float x, float y) const { return centre + across * x + down * y; }
    float area() const { return across.x * down.y - across.y * down.x; }

    /// A step in pixels, as modules across and down.
    cv::Point2f inModules(cv::Point2f step) const
    {
        return cv::Point2f(step.x * down.y - step.y * down.x, across.x * step.y - across.y * step.x) / area();
    }

    /// Pixels a module, the narrow way.
    float pitch() const { return std::abs(area()) / std::sqrt(std::max(across.dot(across), down.dot(down))); }
};

struct Finder : Patch {
    Polarity polarity = Polarity::DarkOnLight;
    bool round = false; ///< by design or by blur, so that its axes may point anywhere
    float likeness = 0; ///< to a true finder, up to 1
    float midInk = 0;   ///< halfway from paper to ink
    float contrast = 0; ///< from there to ink
};

/// Moves and shears a roughly placed finder until it fits the picture's grey levels, and measures it there.
/// It pulls in from about half a module away.
Finder alignFinder(const Pyramid& pyramid, const Finder& finder);

} // namespace curio::vision::qr
