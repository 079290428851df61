#include "app/logging/latencies.h"

#include <algorithm>
#include <cmath>

namespace curio::logging {

namespace {

constexpr double binRatio = 1.01;
constexpr Milliseconds shortest{0.01};

} // namespace

void Latencies::add(Seconds latency)
{
    ++countsByBin_[static_cast<int>(
        std::ceil(std::log(std::max(1.0, latency / shortest)) / std::log(binRatio)))];
    ++count_;
}

Milliseconds Latencies::percentile(double share) const
{
    std::int64_t passed = 0;
    for (const auto& [bin, count] : countsByBin_) {
        passed += count;
        if (static_cast<double>(passed) >= share * static_cast<double>(count_))
            return shortest * std::pow(binRatio, bin);
    }
    return {};
}

} // namespace curio::logging
