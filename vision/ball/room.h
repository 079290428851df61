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

    /// From 0 to 1: how much of the circle has the ball's colour.
    double coverIn(const Circle& circle) const;

    /// From 0 to 1: how much of the ball's colour in the circle usually stands there.
    double furnitureIn(const Circle& circle) const;

    /// From 0 to 1: how much of the ball's colour in the circle was not there at the survey before.
    double arrivalIn(const Circle& circle) const;

    /// Adds the last survey to what is usual. The ball is left out, so it may be held still for ever.
    void remember(Instant now, const std::optional<Circle>& ball);

private:
    void readRow(const Picture& picture, const BallColour& colour, int row);
    void markFurniture(int row);
    cv::Rect cellsUnder(const Circle& circle) const;

    PixelSize size_;
    int pitch_;
    cv::Mat1b u_, v_;
    cv::Mat1f usualU_, usualV_; ///< 0 is grey
    cv::Mat1b likeness_, likenessBefore_, furniture_, interest_;
    std::optional<Instant> rememberedAt_;
    Seconds memory_{0}; ///< how long a time the usual colours are the mean of
};

} // namespace curio::vision
