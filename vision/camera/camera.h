#pragma once

#include "common/device_event.h"
#include "vision/camera/source_finder.h"
#include "vision/observations.h"

#include <functional>

namespace curio::vision {

/// Keeps frames coming from a camera of any kind, and opens it again whenever it fails.
class Camera {
public:
    /// Called on the thread that runs the camera.
    struct Listener {
        std::function<void(const Frame&)> frame;
        std::function<void(const DeviceEvent&)> event;
        std::function<void()> alive = [] {}; ///< with each frame, and each try
    };

    Camera(SourceFinder finder, Listener listener);

    /// Returns when asked to stop, or when there will be no more frames.
    void run(const std::stop_token& stop);

private:
    enum class Outcome { Finished, TryAgain };

    Outcome watch(const std::stop_token& stop);
    void deliver(Shot shot);
    void tell(bool working, const std::string& message);

    SourceFinder finder_;
    Listener listener_;
    std::int64_t nextIndex_ = 0;
    bool working_ = true;
};

} // namespace curio::vision
