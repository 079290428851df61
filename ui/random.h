#pragma once

#include <cstdint>
#include <random>

namespace curio::ui {

/// Gives the same numbers on every machine: the standard fixes its engines, but not its distributions.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t seed() { return engine_(); }

    /// From 0 up to, but not including, 1.
    double uniform() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
    double between(double min, double max) { return min + (max - min) * uniform(); }
    int below(int limit) { return static_cast<int>(uniform() * limit); }
    bool chance(double probability) { return uniform() < probability; }

private:
    std::mt19937_64 engine_;
};

} // namespace curio::ui
