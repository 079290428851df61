#pragma once

#include <functional>
#include <string>
#include <utility>

namespace curio {

/// The last five are threads of the vision pipeline, and fail without the camera failing.
enum class Device {
    Camera,
    Audio,
    Midi,
    Store,
    Display,
    Tracker,
    QrScanner,
    BarcodeReader,
    PictureMatcher,
    MotionDetector
};

/// A device stopped working, or works again.
struct DeviceEvent {
    Device device = Device::Camera;
    bool working = false;
    std::string message; ///< for the log: the cause and, where there is one, the cure
};

/// Reports each change in a device's health once, however many retries lie between. A device starts out
/// working. One thread at a time may use it.
class DeviceReporter {
public:
    DeviceReporter(Device device, std::function<void(DeviceEvent)> listener)
        : device_(device), listener_(std::move(listener))
    {}

    void report(bool working, std::string message)
    {
        if (std::exchange(working_, working) != working)
            listener_({device_, working, std::move(message)});
    }

    bool working() const { return working_; }

private:
    Device device_;
    std::function<void(DeviceEvent)> listener_;
    bool working_ = true;
};

} // namespace curio
