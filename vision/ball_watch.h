#pragma once

#include "common/threads/message_queue.h"
#include "vision/ball/tracker.h"

#include <functional>
#include <string>
#include <vector>

namespace curio::vision {

/// One tracker for each player. A ball given by a sample is learnt from exactly that frame, although the
/// tracker's thread may skip it.
class BallWatch {
public:
    /// `complain` is told, on either thread, of a sample that cannot be learnt.
    BallWatch(std::vector<BallChoice> choices, std::function<void(std::string)> complain);

    /// For the camera's thread: every frame, before the tracker's thread can have it.
    void keepIfSampled(const Frame& frame);

    /// For the camera's thread: there will be no more frames.
    void noteEnd(std::int64_t frameCount) const;

    /// For any thread. It takes effect at the next frame.
    void calibrate(const CalibrationStep& lesson) { lessons_.push(lesson); }

    /// For the tracker's thread.
    BallObservation track(const Frame& frame);

    /// For the tracker's thread, during a lesson: the frame just tracked, with the ball's colour picked out.
    std::optional<Frame> lessonFrame(const Frame& frame) const;

private:
    void learnFrom(const Frame& frame);
    void take(const CalibrationStep& lesson);
    RingView lookInRing(const Picture& picture);
    const BallSample* sampleOf(std::size_t player) const
    {
        return std::get_if<BallSample>(&choices_[player]);
    }

    const std::vector<BallChoice> choices_;
    const std::function<void(std::string)> complain_;
    MessageQueue<Frame> sampledFrames_;
    MessageQueue<CalibrationStep> lessons_;
    std::vector<std::optional<Tracker>> trackers_; ///< empty until its sample has come
    CalibrationStep::Step step_ = CalibrationStep::Step::Drop;
    std::optional<Tracker> pupil_; ///< stands in for the first tracker during a lesson
};

} // namespace curio::vision
