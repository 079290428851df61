// Easing and waves, for looks only: rules must not lean on the system's sine.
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

constexpr double easeOut(double share)
{
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

constexpr double easeInOut(double share)
{
    return share * share * (3 - 2 * share);
}

/// Overshoots 1 a little and settles.
constexpr double popIn(double share)
{
    const double left = share - 1;
    return 1 + left * left * (2.7 * left + 1.7);
}

/// From 0 up to 1, held, and down to 0 as `duration` ends.
constexpr double fadeInAndOut(Seconds elapsed, Seconds duration, Seconds fade = 250ms)
{
    return std::min(progress(elapsed, fade), progress(duration - elapsed, fade));
}

/// Swings between -1 and 1.
inline double wave(Seconds elapsed, Seconds period, double phaseTurns = 0)
{
    return std::sin((elapsed / period + phaseTurns) * radiansPerTurn);
}

/// One unit in the direction of a clock's hand.
inline Point heading(double turns)
{
    return {std::sin(turns * radiansPerTurn), -std::cos(turns * radiansPerTurn)};
}

} // namespace curio::ui
