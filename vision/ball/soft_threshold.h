// Soft thresholds, so that a small change in one measurement never makes a large change in a score.
#pragma once

#include <algorithm>
#include <cmath>

namespace curio::vision {

/// 0 at `from`, 1 at `to`, and constant beyond them. Either may be the greater.
constexpr double ramp(double value, double from, double to)
{
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// 1 for no error, and 0.61 for an error of one `spread`.
inline double gaussian(double error, double spread)
{
    return std::exp(-0.5 * error * error / (spread * spread));
}

} // namespace curio::vision
