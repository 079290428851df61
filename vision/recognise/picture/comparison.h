// Features say where a reference may be. Whether it is there is judged on the pixels, cell by cell, since a
// shared banner or sticker gives as many matching features as a whole cover does.
#pragma once

#include "vision/recognise/picture/homography.h"

namespace curio::vision::picture {

/// A frame, and copies at a half, a quarter and so on.
class FramePyramid {
public:
    explicit FramePyramid(const cv::Mat1b& grey);

    /// The part that a thumbnail of that size covers, at the thumbnail's size. Outside the frame it is
    /// uniform.
    cv::Mat1b rectify(const Homography& homography, cv::Size size) const;

private:
    std::vector<cv::Mat1b> levels_;
};

/// For each cell of a thumbnail, from 0 to 1.
using CellMap = cv::Mat1f;

struct Comparison {
    Homography homography; ///< aligned to the pixels
    CellMap detail;        ///< how much the reference has: corners and curves, not straight edges
    CellMap agreement;     ///< the frame shows the same
    CellMap conflict;      ///< the frame shows other detail. Glare and fingers show none

    /// The share that agrees, of the cells with those weights.
    float agreementOver(const CellMap& weights) const;
};

CellMap detailOf(const cv::Mat1b& thumbnail);

/// Aligns the thumbnail to the frame, starting from the guess. Nothing if little of it is there.
std::optional<Comparison> compare(const cv::Mat1b& thumbnail, const FramePyramid& frame, Homography guess);

/// The same, with the thumbnail held where it is.
Comparison compareInPlace(const cv::Mat1b& thumbnail, const FramePyramid& frame,
                          const Homography& homography);

} // namespace curio::vision::picture
