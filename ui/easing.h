// Easing and waves, for drawing only: game rules must not use std::sin, which differs between machines.
#pragma once

#include "common/geometry.h"
#include "common/time.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace curio::ui {

constexpr double radiansPerTurn = 2 * std::numbers::pi;

/// How far `elapsed` is through `duration`, from 0 to 1.
constexpr double progress(Seconds elapsed, Seconds duration)
{
    return std::clamp(elapsed / duration, 0.0, 1.0);
}

constexpr double easeOut(double fraction)
{
    return 1 - (1 - fraction) * (1 - fraction) * (1 - fraction);
}

constexpr double easeInOut(double fraction)
{
    return fraction * fraction * (3 - 2 * fraction);
}

/// Overshoots 1 a little and settles.
constexpr double easeOutBack(double fraction)
{
    const double t = fraction - 1;
    return 1 + t * t * (2.7 * t + 1.7);
}

/// From 0 up to 1, held, and down to 0 as `duration` ends.
constexpr double fadeInAndOut(Seconds elapsed, Seconds duration, Seconds fade = 250ms)
{
    return std::min(progress(elapsed, fade), progress(duration - elapsed, fade));
}

/// A sine wave, from -1 to 1.
inline double wave(Seconds elapsed, Seconds period, double phaseTurns = 0)
{
    return std::sin((elapsed / period + phaseTurns) * radiansPerTurn);
}

/// The unit vector at this angle, clockwise from twelve o'clock.
inline Point heading(double turns)
{
    return {std::sin(turns * radiansPerTurn), -std::cos(turns * radiansPerTurn)};
}

} // namespace curio::ui
