#pragma once

#include "vision/ball/ball_colour.h"
#include "vision/ball/circle.h"

#include <opencv2/core/mat.hpp>

#include <optional>

namespace curio::vision {

/// The whole picture on a coarse grid: where the ball's colour is now, and what usually stands there.
class Room {
public:
    /// Takes all the memory it will need for pictures of this size.
    explicit Room(PixelSize size);

    PixelSize size() const { return size_; }

    /// Pixels from one cell to the next.
    int pitch() const { return pitch_; }

    /// The picture's place of a point given in cells.
    CameraPoint pointAt(double column, double row) const;

    void survey(const Picture& picture, const BallColour& colour);

    /// Each cell's likeness to the ball at the last survey, marked down where it is furniture.
    const cv::Mat1b& interest() const { return interest_; }

    /// From 0 to 1: how much of the circle had the ball's colour at the last survey.
    double coverIn(const Circle& circle) const;

    /// From 0 to 1: how much of that was not there at the survey before.
    double arrivalIn(const Circle& circle) const;

    /// From 0 to 1: how much of the ball's colour in the circle usually stands there. Needs no survey.
    double furnitureIn(const Circle& circle, const Picture& picture, const BallColour& colour) const;

    /// Adds the picture to what is usual. The ball is left out, so it may be held still for ever.
    void remember(const Picture& picture, Instant now, const std::optional<Circle>& ball);

    /// Makes furniture, at once, of what is in the circle.
    void furnish(const Picture& picture, const Circle& circle);

private:
    /// The samples of a picture that lie under one row of cells.
    struct Row;

    Row rowOf(const Picture& picture, int row) const;
    float usualness(Shade shade, int row, int column) const;
    void blend(const Picture& picture, cv::Rect cells, float share);
    cv::Rect cellsUnder(const Circle& circle) const;

    PixelSize size_;
    int pitch_;
    cv::Mat_<cv::Vec3f> usual_; ///< the y, u and v of a Shade
    cv::Mat1b likeness_, likenessBefore_, interest_;
    float exposure_ = 1; ///< the room's brightness at the last survey, over its usual one
    std::optional<Instant> rememberedAt_;
    Seconds memory_{0}; ///< how long a time the usual colours are the mean of
};

} // namespace curio::vision
