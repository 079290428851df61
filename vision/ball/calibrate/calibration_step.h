// Calibrating the tracker for a new ball, as plain data.
#pragma once

#include "common/image/colour.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace curio::vision {

/// The ring that the ball is held in lies in the middle of the picture. This is a share of its shorter side.
constexpr double calibrationRingRadius = 0.22;

/// A step in calibrating one player's ball.
struct CalibrationStep {
    enum class Step {
        Look, ///< report what is in the ring
        Try,  ///< track this colour for now
        Keep, ///< track it from now on
        Drop, ///< go back to the ball from before, unless the new one was kept
    };

    Step step = Step::Look;
    Colour colour;          ///< to try
    std::size_t player = 0; ///< counted from 0
};

/// The colours that may be suggested, best first. Red and orange are too like skin.
constexpr std::array<std::string_view, 5> suggestedColours{"pink", "green", "blue", "yellow", "purple"};

/// What one frame shows of the ring.
struct RingInspection {
    enum class Trouble { DarkRoom, DullBall, CommonColour };

    std::optional<Colour> ball; ///< if something round and coloured is in it
    std::optional<Trouble> trouble;
    std::string_view betterColour; ///< the suggested colour that the room has least of
};

} // namespace curio::vision
