#pragma once

#include "common/image/colour.h"
#include "vision/ball/ball_choice.h"
#include "vision/ball/circle.h"
#include "vision/observations.h"

#include <cstdint>
#include <memory>
#include <optional>

namespace curio::vision {

/// Tracks one coloured ball from frame to frame. One thread at a time may use it.
class Tracker {
public:
    /// Looks for a ball of roughly this colour, of any size.
    explicit Tracker(Colour colour);

    /// Measures the ball in a picture of it. Throws std::invalid_argument if the sample is outside the
    /// picture, or too grey to track.
    Tracker(const Picture& picture, const BallSample& sample);

    Tracker(Tracker&&) noexcept;
    Tracker& operator=(Tracker&&) noexcept;
    ~Tracker();

    /// Frames may be skipped, and may change size. No track is started at `taken`, which is another's ball.
    std::optional<Ball> track(const Picture& picture, Instant capturedAt,
                              const std::optional<Circle>& taken = {});

    /// Ends the track, and forgets the colour learnt from it: that ball is another's.
    void release();

    /// The colour of the ball that was last reported, in that picture's light.
    Colour seenColour() const;

    /// What looked like the ball in the last picture, but needs more frames to be reported.
    std::optional<Circle> unconfirmed() const;

    /// The colour that it was given, or measured in the sample.
    Colour colour() const;

    /// That a pixel belongs to the ball in the present light: from 0 to 255. U and V are in the matrix of the
    /// last picture tracked. It is one look-up, so it is cheap enough for a whole picture.
    std::uint8_t likelihood(std::uint8_t u, std::uint8_t v) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace curio::vision
