// The one place where camera, mirror, steering and stage coordinates meet.
#pragma once

#include "games/game.h"

namespace curio::kiosk {

inline MirrorPoint mirrored(CameraPoint point, PixelSize frame)
{
    return {1 - (point.x + 0.5) / frame.width, (point.y + 0.5) / frame.height};
}

/// The same for a step or a velocity.
inline MirrorPoint mirroredStep(CameraPoint step, PixelSize frame)
{
    return {-step.x / frame.width, step.y / frame.height};
}

/// The part of the mirror that steers from edge to edge. It stops short of the picture's edges, so that a
/// paddle reaches the wall while the ball is still in view.
struct Reach {
    MirrorPoint topLeft{0.18, 0.2};
    MirrorPoint bottomRight{0.82, 0.8};

    /// Less than 0 or more than 1 for a point that is out of reach.
    games::Steer steerTowards(MirrorPoint point) const
    {
        const MirrorPoint size = bottomRight - topLeft;
        return {(point.x - topLeft.x) / size.x, (point.y - topLeft.y) / size.y};
    }

    games::Steer steerAt(MirrorPoint point) const
    {
        const games::Steer steer = steerTowards(point);
        return {std::clamp(steer.x, 0.0, 1.0), std::clamp(steer.y, 0.0, 1.0)};
    }

    MirrorPoint pointFor(games::Steer steer) const
    {
        return {std::lerp(topLeft.x, bottomRight.x, steer.x), std::lerp(topLeft.y, bottomRight.y, steer.y)};
    }
};

/// The whole camera picture as it lies on the stage; cropped, it reaches past the rectangle that shows it.
struct MirrorOnStage {
    ui::Rect picture;

    MirrorOnStage(const ui::Rect& shownIn, double cameraAspect) : picture(shownIn.covering(cameraAspect)) {}

    Point place(MirrorPoint point) const { return picture.at(point.x, point.y); }

    /// From a share of the picture's height.
    double scale(double share) const { return share * picture.height; }
};

} // namespace curio::kiosk
