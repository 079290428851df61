// The one format of everything that is mixed.
#pragma once

#include "common/time.h"

#include <cmath>
#include <cstdint>

namespace curio::media {

constexpr int sampleRate = 48000;
constexpr int bufferFrames = 512;

/// A count of stereo frames: a length of sound, or a place in it.
using Frames = std::int64_t;

struct Stereo {
    float left = 0;
    float right = 0;
};

inline Frames framesIn(Seconds time)
{
    return std::llround(time.count() * sampleRate);
}

constexpr Seconds timeOf(Frames frames)
{
    return Seconds(static_cast<double>(frames) / sampleRate);
}

} // namespace curio::media
