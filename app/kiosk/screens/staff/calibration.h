#pragma once

#include "app/kiosk/input/ball_input.h"

namespace curio::kiosk {

/// The steps of a calibration, and what they have found so far. Each ends when the ball is held still.
class Calibration {
public:
    enum class Step { Ring, Left, Right, Up, Down, SecondRing, Done };

    /// The step SecondRing is left out unless there are two players.
    Calibration(Instant now, std::size_t players)
        : hasSecondBall_(players > 1), stepSince_(now), heldSince_(now), troubleSince_(now)
    {}

    /// Returns whether that ended a step.
    bool advance(const BallInput& balls, Instant now);

    Step step() const { return step_; }
    bool isRingStep() const { return step_ == Step::Ring || step_ == Step::SecondRing; }
    bool hasSecondBall() const { return hasSecondBall_; }
    Seconds stepAge(Instant now) const { return now - stepSince_; }

    /// From 0 to 1, at which the step ends.
    double held(Instant now) const;

    /// The way to move the ball: one along an axis, or zero in the steps that set no side.
    MirrorPoint way() const;

    /// What is in the ring, and then the colour that was last learnt there.
    const std::optional<Colour>& colour() const { return colour_; }

    /// The first player's, once it is learnt.
    const std::optional<Colour>& firstColour() const { return firstColour_; }

    /// The sides that are still to be set lie at the picture's edge.
    const Reach& reach() const { return reach_; }

    /// Only one that has lasted, so that words do not flicker. It stays up once the colour is learnt.
    std::optional<vision::RingInspection::Trouble> warning() const { return warning_; }
    std::string_view betterColour() const { return betterColour_; }

private:
    bool holdsColour(std::optional<vision::RingInspection> ring, Instant now);
    bool holdsSide(const std::optional<HeldBall>& ball);
    void updateWarning(const vision::RingInspection& ring, Instant now);
    void setSide();
    void startNextStep(Instant now);

    bool hasSecondBall_;
    Step step_ = Step::Ring;
    Instant stepSince_;
    Instant heldSince_;
    std::optional<Colour> colour_;
    std::optional<Colour> firstColour_;
    Instant colourSeenAt_;
    MirrorPoint heldAt_;
    Reach reach_{{0, 0}, {1, 1}};
    std::optional<vision::RingInspection::Trouble> trouble_, warning_;
    Instant troubleSince_;
    std::string_view betterColour_ = vision::suggestedColours.front();
};

} // namespace curio::kiosk
