#pragma once

#include "vision/camera/simulated/scene.h"
#include "vision/camera/source.h"
#include "vision/camera/v4l2/webcams.h"

#include <functional>
#include <memory>
#include <stop_token>
#include <string>

namespace curio::vision {

/// Works out what a `camera` setting means. It does so afresh at each try, because devices come and go.
class SourceFinder {
public:
    /// `scene` tells the drawn camera what to draw.
    SourceFinder(std::string setting, std::function<Scene()> scene);

    /// Null for `none`. Throws std::runtime_error if the camera is not there.
    std::unique_ptr<Source> open(const std::stop_token& stop);

    /// Says that the last source gave pictures, so the next try starts again from the best webcam.
    void noteSuccess() { tries_ = 0; }

private:
    Webcam webcamAtPath();
    Webcam webcamByName();
    Webcam nextOf(const std::vector<Webcam>& webcams);

    std::string setting_;
    std::function<Scene()> scene_;
    std::string lastName_; ///< of the webcam that was at the path
    std::size_t tries_ = 0;
};

} // namespace curio::vision
