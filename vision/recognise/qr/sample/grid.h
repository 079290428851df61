#pragma once

#include "vision/observations.h"
#include "vision/recognise/qr/locate/finder_triple.h"
#include "vision/recognise/qr/sample/warp_field.h"

#include <span>

namespace curio::vision::qr {

/// A point of a code, and where it lies in the picture.
struct Correspondence {
    cv::Point2f module;
    cv::Point2f pixel;
};

/// Four points round each finder pattern, which fix its size and slant as well as its position.
std::vector<Correspondence> correspondencesOf(const FinderTriple& triple, int side);

/// Where a code's modules lie in the picture: a homography, and perhaps a warp before it.
struct Grid {
    int side = 0;
    cv::Matx33f homography;
    std::vector<WarpField> warps; ///< none, or across and down

    /// The flat grid that fits the correspondences best, by least squares.
    static Grid fit(std::span<const Correspondence> points, int side);

    cv::Point2f at(cv::Point2f position) const;
    AffinePatch patchAt(cv::Point2f position) const;
    Outline outline() const;
};

inline cv::Point2f projected(const cv::Matx33f& homography, cv::Point2f position)
{
    const cv::Vec3f homogeneous = homography * cv::Vec3f(position.x, position.y, 1);
    return cv::Point2f(homogeneous[0], homogeneous[1]) / homogeneous[2];
}

} // namespace curio::vision::qr
