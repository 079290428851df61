#pragma once

#include "vision/camera/simulated/canvas.h"

#include <optional>

namespace curio::vision {

/// The simulated visitor, seen from the waist up.
class Visitor {
public:
    /// Which way an arm leaves the body, in the picture.
    enum class Side { Left = -1, Right = 1 };

    explicit Visitor(double standingAt) : x_(standingAt) {}

    void drawBody(Canvas& canvas, std::optional<CameraPoint> lookingAt) const;
    void drawArm(Canvas& canvas, Side side, CameraPoint hand) const;
    void drawRestingArm(Canvas& canvas, Side side) const;

    /// A thumb or a finger, in front of what the hand holds.
    static void drawFinger(Canvas& canvas, CameraPoint knuckle, CameraPoint tip);

private:
    void drawHead(Canvas& canvas, CameraPoint gaze) const;

    double x_;
};

} // namespace curio::vision
