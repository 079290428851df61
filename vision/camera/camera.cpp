#include "vision/camera/camera.h"

#include "vision/camera/pacer.h"

#include <utility>

namespace curio::vision {

namespace {

constexpr Seconds retryDelay = 500ms;

} // namespace

Camera::Camera(SourceFinder finder, Listener listener)
    : finder_(std::move(finder)), listener_(std::move(listener))
{}

void Camera::run(const std::stop_token& stop)
{
    while (watch(stop) == Outcome::TryAgain)
        if (!sleepUntil(Clock::now() + retryDelay, stop))
            return;
}

Camera::Outcome Camera::watch(const std::stop_token& stop)
{
    // Outside the try block, so that bad news does not wait for a wedged source to close.
    std::unique_ptr<Source> source;
    listener_.alive();
    try {
        source = finder_.open(stop);
        if (source)
            while (std::optional<Shot> shot = source->next())
                deliver(std::move(*shot));
        return Outcome::Finished;
    } catch (const std::exception& failure) {
        tell(false, failure.what());
        return !source || source->worthReopening() ? Outcome::TryAgain : Outcome::Finished;
    }
}

void Camera::deliver(Shot shot)
{
    finder_.noteSuccess();
    listener_.alive();
    tell(true, "the camera is working again");
    listener_.frame({std::move(shot.picture), nextIndex_++, shot.takenAt, Clock::now()});
}

void Camera::tell(bool working, const std::string& message)
{
    if (std::exchange(working_, working) != working)
        listener_.event({Device::Camera, working, message});
}

} // namespace curio::vision
