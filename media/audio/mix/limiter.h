#pragma once

#include "media/audio/mix/format.h"

#include <array>
#include <span>

namespace curio::media {

/// Keeps the mix below full scale. It looks 1.3 ms ahead, so that it has turned down smoothly by the time a
/// peak arrives; sound that is not too loud passes unchanged.
class Limiter {
public:
    void apply(std::span<Stereo> frames);

    static constexpr std::size_t lookAhead = 64;

private:
    std::array<Stereo, lookAhead> delayed_;
    std::size_t index_ = 0;
    float peak_ = 0;
    float gain_ = 1;
};

} // namespace curio::media
