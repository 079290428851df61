#include "media/audio/mix/limiter.h"

#include <algorithm>
#include <utility>

namespace curio::media {

namespace {

constexpr float ceiling = 0.92F;

/// What still exceeds this after the gain is clipped.
constexpr float hardCeiling = 0.99F;

/// The share of the way to its goal that the gain moves in a frame: 99.9 % within the look-ahead.
constexpr float attack = 0.11F;

/// A peak decays over about 150 ms.
constexpr float peakDecay = 1 - 1 / (0.15F * sampleRate);

/// A damaged file can decode to anything, and one NaN would silence the limiter permanently.
float sanitised(float sample)
{
    constexpr float maxMagnitude = 16;
    return std::isnan(sample) ? 0 : std::clamp(sample, -maxMagnitude, maxMagnitude);
}

} // namespace

void Limiter::apply(std::span<Stereo> frames)
{
    for (Stereo& frame : frames) {
        const Stereo in{sanitised(frame.left), sanitised(frame.right)};
        peak_ = std::max({ceiling, peak_ * peakDecay, std::abs(in.left), std::abs(in.right)});
        gain_ += (ceiling / peak_ - gain_) * attack;

        const Stereo out = std::exchange(delayed_[index_], in);
        index_ = (index_ + 1) % lookAhead;
        frame = {std::clamp(out.left * gain_, -hardCeiling, hardCeiling),
                 std::clamp(out.right * gain_, -hardCeiling, hardCeiling)};
    }
}

} // namespace curio::media
