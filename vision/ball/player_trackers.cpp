#include "vision/ball/player_trackers.h"

#include "vision/ball/calibrate/feedback.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace curio::vision {

PlayerTrackers::PlayerTrackers(std::vector<BallChoice> choices, std::function<void(std::string)> onError)
    : choices_(std::move(choices)), onError_(std::move(onError)), trackers_(choices_.size())
{
    for (std::size_t player = 0; player < choices_.size(); ++player)
        if (const auto* colour = std::get_if<Colour>(&choices_[player]))
            trackers_[player].emplace(*colour);
}

void PlayerTrackers::keepIfSampled(const Frame& frame)
{
    const auto wantsFrame = [&frame](const BallChoice& choice) {
        const auto* sample = std::get_if<BallSample>(&choice);
        return sample && sample->frame == frame.index;
    };
    if (std::ranges::any_of(choices_, wantsFrame))
        sampledFrames_.push(frame);
}

void PlayerTrackers::checkSamplesReached(std::int64_t frameCount) const
{
    for (std::size_t player = 0; player < choices_.size(); ++player)
        if (const BallSample* sample = sampleOf(player);
            sample && (sample->frame < 0 || sample->frame >= frameCount))
            onError_(
                fmt::format("cannot learn the ball from frame {}: the camera gave {} frames, counted from 0",
                            sample->frame, frameCount));
}

BallObservation PlayerTrackers::track(const Frame& frame)
{
    for (const Frame& sampled : sampledFrames_.takeAll())
        startSampledTrackers(sampled);
    for (const CalibrationStep& step : steps_.takeAll())
        apply(step);

    BallObservation observation{frame.capturedAt, frame.arrivedAt, frame.picture.size};
    if (step_ == CalibrationStep::Step::Look)
        observation.ring = calibrateFromRing(frame.picture);
    for (std::size_t player = 0; player < trackers_.size(); ++player) {
        // The camera may have run ahead, and handed over a sample from after this frame.
        const bool early = sampleOf(player) && sampleOf(player)->frame > frame.index;
        std::optional<Tracker>& tracker = player == 0 && trial_ ? trial_ : trackers_[player];
        observation.balls.push_back(tracker && !early ? tracker->track(frame.picture, frame.capturedAt)
                                                      : std::nullopt);
    }
    return observation;
}

std::optional<Frame> PlayerTrackers::calibrationFrame(const Frame& frame) const
{
    const std::optional<Tracker>& tracker = trial_ ? trial_ : trackers_.front();
    if (step_ == CalibrationStep::Step::Drop || !tracker)
        return std::nullopt;
    return Frame{highlightBallColour(frame.picture, *tracker), frame.index, frame.capturedAt,
                 frame.arrivedAt};
}

void PlayerTrackers::apply(const CalibrationStep& step)
{
    step_ = step.step;
    if (step_ == CalibrationStep::Step::Keep && trial_)
        trackers_.front() = std::move(trial_);
    trial_.reset();
    if (step_ == CalibrationStep::Step::Try)
        trial_.emplace(step.colour);
}

/// Whatever is in the ring is tried at once, so that the picture shows what else has its colour.
RingInspection PlayerTrackers::calibrateFromRing(const Picture& picture)
{
    std::vector<Colour> otherBalls;
    for (const std::optional<Tracker>& other : std::span(trackers_).subspan(1))
        if (other)
            otherBalls.push_back(other->colour());
    const RingInspection view = inspectRing(picture, otherBalls);
    if (view.ball)
        trial_.emplace(*view.ball);
    return view;
}

void PlayerTrackers::startSampledTrackers(const Frame& frame)
{
    for (std::size_t player = 0; player < choices_.size(); ++player) {
        try {
            if (const BallSample* sample = sampleOf(player); sample && sample->frame == frame.index)
                trackers_[player].emplace(frame.picture, *sample);
        } catch (const std::invalid_argument& error) {
            onError_(fmt::format("cannot learn the ball from frame {}: {}", frame.index, error.what()));
        }
    }
}

} // namespace curio::vision
