#pragma once

#include "vision/ball/circle.h"
#include "vision/ball/colour/colour_model.h"

#include <opencv2/core/mat.hpp>

#include <optional>

namespace curio::vision {

/// A coarse grid over the picture: each cell's running mean colour, and its likelihood of being the ball.
class BackgroundModel {
public:
    /// Allocates all the memory it will need for pictures of this size.
    explicit BackgroundModel(PixelSize size);

    PixelSize size() const { return size_; }

    /// Pixels from one cell to the next.
    int cellSize() const { return cellSize_; }

    /// From cells to pixels.
    CameraPoint pointAt(double column, double row) const;

    void measure(const Picture& picture, const ColourModel& model);

    /// Each cell's likelihood at the last `measure`, lowered where the cell matches the background.
    const cv::Mat1b& saliency() const { return saliency_; }

    /// From 0 to 1: how much of the circle had the ball's colour at the last `measure`.
    double coverageIn(const Circle& circle) const;

    /// From 0 to 1: how much of that was not there at the one before.
    double noveltyIn(const Circle& circle) const;

    /// From 0 to 1: how much of the ball's colour in the circle is background. Needs no `measure`.
    double backgroundIn(const Circle& circle, const Picture& picture, const ColourModel& model) const;

    /// Adds the picture to the mean. The ball is left out, so it may be held still for ever.
    void update(const Picture& picture, Instant now, const std::optional<Circle>& ball);

    /// Makes what is in the circle background at once.
    void absorb(const Picture& picture, const Circle& circle);

private:
    /// The samples of a picture that lie under one row of cells.
    struct Row;

    Row rowOf(const Picture& picture, int row) const;
    float backgroundMatch(YuvColour colour, int row, int column) const;
    void blend(const Picture& picture, cv::Rect cells, float share);
    cv::Rect cellsUnder(const Circle& circle) const;

    PixelSize size_;
    int cellSize_;
    cv::Mat_<cv::Vec3f> mean_; ///< the y, u and v of a YuvColour
    cv::Mat1b likelihood_, previousLikelihood_, saliency_;
    float exposure_ = 1; ///< the brightness at the last `measure`, over the mean's
    std::optional<Instant> updatedAt_;
    Seconds window_{0}; ///< the time that the mean covers
};

} // namespace curio::vision
