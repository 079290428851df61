#include "media/audio/mix/limiter.h"

#include <algorithm>
#include <utility>

namespace curio::media {

namespace {

constexpr float ceiling = 0.92F;

/// What the gain has not caught is cut off here.
constexpr float hardCeiling = 0.99F;

/// The share of the way to its goal that the gain moves in a frame: 99.9 % within the look-ahead.
constexpr float attack = 0.11F;

/// A peak is forgotten over about 150 ms.
constexpr float peakDecay = 1 - 1 / (0.15F * sampleRate);

/// A damaged file can decode to anything, and one NaN would silence the limiter for good.
float sane(float sample)
{
    constexpr float loudest = 16;
    return std::isnan(sample) ? 0 : std::clamp(sample, -loudest, loudest);
}

} // namespace

void Limiter::apply(std::span<Stereo> frames)
{
    for (Stereo& frame : frames) {
        const Stereo in{sane(frame.left), sane(frame.right)};
        peak_ = std::max({ceiling, peak_ * peakDecay, std::abs(in.left), std::abs(in.right)});
        gain_ += (ceiling / peak_ - gain_) * attack;

        const Stereo out = std::exchange(delayed_[place_], in);
        place_ = (place_ + 1) % lookAhead;
        frame = {std::clamp(out.left * gain_, -hardCeiling, hardCeiling),
                 std::clamp(out.right * gain_, -hardCeiling, hardCeiling)};
    }
}

} // namespace curio::media
