#pragma once

#include "vision/codes/bend.h"
#include "vision/codes/trio.h"
#include "vision/observations.h"

#include <span>

namespace curio::vision::qr {

/// A place in a code whose place in the picture is known.
struct Pin {
    cv::Point2f module;
    cv::Point2f pixel;
};

/// Four pins round each finder, which hold its size and slant as well as its place.
std::vector<Pin> pinsOf(const Trio& trio, int side);

/// Where a code's modules lie in the picture: a plane in perspective, and perhaps a bend on top of it.
struct Grid {
    int side = 0;
    cv::Matx33f plane;
    std::vector<Bend> bends; ///< none, or across and down

    /// The flat grid that best fits the pins.
    static Grid through(std::span<const Pin> pins, int side);

    cv::Point2f at(cv::Point2f place) const;
    Patch patchAt(cv::Point2f place) const;
    Outline outline() const;
};

inline cv::Point2f projected(const cv::Matx33f& plane, cv::Point2f place)
{
    const cv::Vec3f seen = plane * cv::Vec3f(place.x, place.y, 1);
    return cv::Point2f(seen[0], seen[1]) / seen[2];
}

} // namespace curio::vision::qr
