#pragma once

#include "common/threads/message_queue.h"
#include "vision/ball/tracker.h"

#include <functional>
#include <string>
#include <vector>

namespace curio::vision {

/// One tracker for each player, of two at most, and one player for each ball. A ball given by a sample is
/// measured in exactly that frame, although the tracker's thread may skip it.
class PlayerTrackers {
public:
    /// `onError` is called, on either thread, for a sample that cannot be used.
    PlayerTrackers(std::vector<BallChoice> choices, std::function<void(std::string)> onError);

    /// For the camera's thread: every frame, before the tracker's thread can have it.
    void keepIfSampled(const Frame& frame);

    /// For the camera's thread: there will be no more frames.
    void checkSamplesReached(std::int64_t frameCount) const;

    /// For any thread. It takes effect at the next frame.
    void calibrate(const CalibrationStep& step) { steps_.push(step); }

    /// For the tracker's thread.
    BallObservation track(const Frame& frame);

    /// For the tracker's thread, during calibration: the frame just tracked, with the ball's colour
    /// highlighted.
    std::optional<Frame> calibrationFrame(const Frame& frame) const;

private:
    void startSampledTrackers(const Frame& frame);
    std::optional<Ball> trackPlayer(std::size_t player, const Frame& frame);
    void settleOwnership(std::vector<std::optional<Ball>>& balls);
    void apply(const CalibrationStep& step);
    RingInspection calibrateFromRing(const Picture& picture);
    const BallSample* sampleOf(std::size_t player) const
    {
        return std::get_if<BallSample>(&choices_[player]);
    }

    const std::vector<BallChoice> choices_;
    const std::function<void(std::string)> onError_;
    MessageQueue<Frame> sampledFrames_;
    MessageQueue<CalibrationStep> steps_;
    std::vector<std::optional<Tracker>> trackers_; ///< empty until its sample has come
    CalibrationStep::Step step_ = CalibrationStep::Step::Drop;
    std::vector<std::optional<Ball>> lastBalls_;
    std::size_t calibrating_ = 0;  ///< the player
    std::optional<Tracker> trial_; ///< during calibration, it runs in place of all the others
};

} // namespace curio::vision
