// Timing and statistics for the benchmarks.
#pragma once

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numeric>
#include <vector>

namespace curio::bench {

/// In this thread's processor time, which stands still while other programs run.
double millisecondsFor(const auto& work)
{
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return 1e3 * time.tv_sec + 1e-6 * time.tv_nsec;
    };
    const double began = now();
    work();
    return now() - began;
}

inline double meanOf(const std::vector<double>& values)
{
    return std::reduce(values.begin(), values.end()) / values.size();
}

inline double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : values[std::lround(share * (values.size() - 1))];
}

} // namespace curio::bench
