#pragma once

#include "common/time.h"

#include <cstdint>
#include <map>

namespace curio::logging {

/// Percentiles over months of samples, in bounded memory and to within one percent.
class Latencies {
public:
    void add(Seconds latency);

    std::int64_t count() const { return count_; }

    /// `share` is from 0 to 1. Zero if there are no samples.
    Milliseconds percentile(double share) const;

private:
    std::map<int, std::int64_t> countsByBin_;
    std::int64_t count_ = 0;
};

} // namespace curio::logging
