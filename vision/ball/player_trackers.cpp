#include "vision/ball/player_trackers.h"

#include "vision/ball/calibrate/feedback.h"
#include "vision/ball/ownership.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace curio::vision {

PlayerTrackers::PlayerTrackers(std::vector<BallChoice> choices, std::function<void(std::string)> onError)
    : choices_(std::move(choices)),
      onError_(std::move(onError)),
      trackers_(choices_.size()),
      lastBalls_(choices_.size())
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
    for (std::size_t player = 0; player < trackers_.size(); ++player)
        observation.balls.push_back(trackPlayer(player, frame));
    if (trackers_.size() == 2 && trackers_[0] && trackers_[1] && !trial_)
        settleOwnership(observation.balls);
    lastBalls_ = observation.balls;
    return observation;
}

std::optional<Ball> PlayerTrackers::trackPlayer(std::size_t player, const Frame& frame)
{
    // The camera may have run ahead, and handed over a sample from after this frame.
    if (sampleOf(player) && sampleOf(player)->frame > frame.index)
        return std::nullopt;
    if (trial_)
        return player == calibrating_ ? trial_->track(frame.picture, frame.capturedAt) : std::nullopt;
    std::optional<Circle> taken;
    for (std::size_t other = 0; other < lastBalls_.size(); ++other)
        if (other != player && lastBalls_[other])
            taken = Circle{lastBalls_[other]->centre, lastBalls_[other]->radius};
    return trackers_[player] ? trackers_[player]->track(frame.picture, frame.capturedAt, taken)
                             : std::nullopt;
}

void PlayerTrackers::settleOwnership(std::vector<std::optional<Ball>>& balls)
{
    const auto claimantOf = [&](std::size_t player) {
        Claimant claimant{trackers_[player]->colour()};
        if (const std::optional<Ball>& ball = balls[player]) {
            constexpr double maxStep = 3; // radii from one frame to the next
            const std::optional<Ball>& last = lastBalls_[player];
            claimant.claim = {{ball->centre, ball->radius},
                              trackers_[player]->seenColour(),
                              last && distance(last->centre, ball->centre) < maxStep * ball->radius};
        }
        return claimant;
    };
    const std::array claimants{claimantOf(0), claimantOf(1)};
    for (std::size_t player = 0; player < claimants.size(); ++player)
        if (balls[player] && !keepsBall(claimants[player], claimants[1 - player], player == 0)) {
            balls[player].reset();
            trackers_[player]->release();
        }
}

std::optional<Frame> PlayerTrackers::calibrationFrame(const Frame& frame) const
{
    const std::optional<Tracker>& tracker = trial_ ? trial_ : trackers_[calibrating_];
    if (step_ == CalibrationStep::Step::Drop || !tracker)
        return std::nullopt;
    return Frame{highlightBallColour(frame.picture, *tracker), frame.index, frame.capturedAt,
                 frame.arrivedAt};
}

void PlayerTrackers::apply(const CalibrationStep& step)
{
    step_ = step.step;
    if (step_ == CalibrationStep::Step::Keep && trial_)
        trackers_[calibrating_] = std::move(trial_);
    trial_.reset();
    calibrating_ = std::min(step.player, trackers_.size() - 1);
    if (step_ == CalibrationStep::Step::Try)
        trial_.emplace(step.colour);
}

/// Whatever is in the ring is tried at once, so that the picture shows what else has its colour.
RingInspection PlayerTrackers::calibrateFromRing(const Picture& picture)
{
    std::vector<Colour> otherBalls;
    for (std::size_t other = 0; other < trackers_.size(); ++other)
        if (other != calibrating_ && trackers_[other])
            otherBalls.push_back(trackers_[other]->colour());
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
