#pragma once

#include "vision/luma.h"

namespace curio::vision {

/// Tells when a frame is worth a costly scan, so that an empty room costs almost nothing.
class ChangeDetector {
public:
    /// True for the first few frames after each change, and now and then besides.
    bool wantsScan(const Picture& picture, Instant now)
    {
        constexpr int cellSide = 16;
        constexpr double minChange = 4; // grey levels, in the mean of any cell
        constexpr int scansAfterChange = 4;
        constexpr Seconds longestPause = 3s;
        const cv::Mat1b grey = lumaOf(picture);
        const cv::Mat1b cells =
            resized(grey, {std::max(1, grey.cols / cellSide), std::max(1, grey.rows / cellSide)}).clone();
        if (cells.size() != cells_.size() || cv::norm(cells, cells_, cv::NORM_INF) >= minChange) {
            cells_ = cells;
            scansLeft_ = scansAfterChange;
        }
        if (scansLeft_ == 0 && now - scannedAt_ < longestPause)
            return false;
        scansLeft_ = std::max(0, scansLeft_ - 1);
        scannedAt_ = now;
        return true;
    }

private:
    cv::Mat1b cells_; ///< at the last change
    int scansLeft_ = 0;
    Instant scannedAt_;
};

} // namespace curio::vision
