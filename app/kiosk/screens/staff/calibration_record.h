// A calibration as it is saved: one line of text, so that it is kept whole or not at all.
#pragma once

#include "app/kiosk/input/coordinates.h"
#include "app/store/records.h"

namespace curio::kiosk {

struct CalibrationRecord {
    static constexpr const char* key = "calibration";

    Reach reach;
    std::optional<Colour> ball;
    /// `ball:` in the settings at the time. Whoever changes that has a new ball, and means it to count.
    std::optional<Colour> ballSetting;
    std::optional<Colour> secondBall{};
    std::optional<Colour> secondBallSetting{}; ///< the same for `second_ball:`

    store::SetValue toRemember() const;

    /// Nothing for text that is damaged.
    static std::optional<CalibrationRecord> parse(const std::string& text);
};

/// A colour measured in a dim room, made bright enough to draw with.
Colour brightened(Colour measured);

} // namespace curio::kiosk
