#include "vision/ball_watch.h"

#include "vision/ball/ring_view.h"
#include "vision/ball/spotlight.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace curio::vision {

BallWatch::BallWatch(std::vector<BallChoice> choices, std::function<void(std::string)> complain)
    : choices_(std::move(choices)), complain_(std::move(complain)), trackers_(choices_.size())
{
    for (std::size_t player = 0; player < choices_.size(); ++player)
        if (const auto* colour = std::get_if<Colour>(&choices_[player]))
            trackers_[player].emplace(*colour);
}

void BallWatch::keepIfSampled(const Frame& frame)
{
    const auto wantsFrame = [&frame](const BallChoice& choice) {
        const auto* sample = std::get_if<BallSample>(&choice);
        return sample && sample->frame == frame.index;
    };
    if (std::ranges::any_of(choices_, wantsFrame))
        sampledFrames_.push(frame);
}

void BallWatch::noteEnd(std::int64_t frameCount) const
{
    for (std::size_t player = 0; player < choices_.size(); ++player)
        if (const BallSample* sample = sampleOf(player);
            sample && (sample->frame < 0 || sample->frame >= frameCount))
            complain_(
                fmt::format("cannot learn the ball from frame {}: the camera gave {} frames, counted from 0",
                            sample->frame, frameCount));
}

BallObservation BallWatch::track(const Frame& frame)
{
    for (const Frame& sampled : sampledFrames_.takeAll())
        learnFrom(sampled);
    for (const CalibrationStep& lesson : lessons_.takeAll())
        take(lesson);

    BallObservation observation{frame.capturedAt, frame.arrivedAt, frame.picture.size};
    if (step_ == CalibrationStep::Step::Look)
        observation.ring = lookInRing(frame.picture);
    for (std::size_t player = 0; player < trackers_.size(); ++player) {
        // The camera may have run ahead, and handed over a sample from after this frame.
        const bool early = sampleOf(player) && sampleOf(player)->frame > frame.index;
        std::optional<Tracker>& tracker = player == 0 && pupil_ ? pupil_ : trackers_[player];
        observation.balls.push_back(tracker && !early ? tracker->track(frame.picture, frame.capturedAt)
                                                      : std::nullopt);
    }
    return observation;
}

std::optional<Frame> BallWatch::lessonFrame(const Frame& frame) const
{
    const std::optional<Tracker>& tracker = pupil_ ? pupil_ : trackers_.front();
    if (step_ == CalibrationStep::Step::Drop || !tracker)
        return std::nullopt;
    return Frame{spotlit(frame.picture, *tracker), frame.index, frame.capturedAt, frame.arrivedAt};
}

void BallWatch::take(const CalibrationStep& lesson)
{
    step_ = lesson.step;
    if (step_ == CalibrationStep::Step::Keep && pupil_)
        trackers_.front() = std::move(pupil_);
    pupil_.reset();
    if (step_ == CalibrationStep::Step::Try)
        pupil_.emplace(lesson.colour);
}

/// Whatever is in the ring is tried at once, so that the picture shows what else has its colour.
RingView BallWatch::lookInRing(const Picture& picture)
{
    std::vector<Colour> taken;
    for (const std::optional<Tracker>& other : std::span(trackers_).subspan(1))
        if (other)
            taken.push_back(other->colour());
    const RingView view = viewRing(picture, taken);
    if (view.ball)
        pupil_.emplace(*view.ball);
    return view;
}

void BallWatch::learnFrom(const Frame& frame)
{
    for (std::size_t player = 0; player < choices_.size(); ++player) {
        try {
            if (const BallSample* sample = sampleOf(player); sample && sample->frame == frame.index)
                trackers_[player].emplace(frame.picture, *sample);
        } catch (const std::invalid_argument& refusal) {
            complain_(fmt::format("cannot learn the ball from frame {}: {}", frame.index, refusal.what()));
        }
    }
}

} // namespace curio::vision
