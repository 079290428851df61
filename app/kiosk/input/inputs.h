#pragma once

#include "app/kiosk/events.h"
#include "app/kiosk/input/ball_input.h"
#include "app/kiosk/input/pad.h"
#include "app/kiosk/input/viewfinder.h"

namespace curio::kiosk {

/// What the events so far say about the world.
struct Inputs {
    Tick latest;
    WallClock wallClock;
    BallInput balls;
    Pad pad;
    Viewfinder viewfinder;
    vision::MotionObservation motion; ///< the last in which something moved
    bool cameraWorking = true;
    Thumbnails thumbnails;
};

} // namespace curio::kiosk
