#include "vision/ball_watch.h"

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
        sampledFrames_.post(frame);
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

BallSighting BallWatch::track(const Frame& frame)
{
    for (const Frame& sampled : sampledFrames_.collect())
        learnFrom(sampled);

    BallSighting sighting{frame.capturedAt, frame.arrivedAt, frame.picture.size};
    for (std::size_t player = 0; player < trackers_.size(); ++player) {
        // The camera may have run ahead, and handed over a sample from after this frame.
        const bool ready = trackers_[player] && (!sampleOf(player) || sampleOf(player)->frame <= frame.index);
        sighting.balls.push_back(ready ? trackers_[player]->track(frame.picture, frame.capturedAt)
                                       : std::nullopt);
    }
    return sighting;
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
