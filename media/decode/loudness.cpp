#include "media/decode/loudness.h"

#include "common/progress.h"
#include "media/decode/sound_reader.h"

#include <ebur128.h>

namespace curio::media {

namespace {

/// The demo's clips and the synth are as loud.
constexpr double targetLufs = -18;

/// Anything quieter is the noise of a room or a microphone.
constexpr double quietestLufs = -56;

/// A quiet clip with one bang in it would otherwise have the limiter flatten all around the bang.
constexpr double highestPeak = 2;

} // namespace

double levellingGain(const std::filesystem::path& file, Seconds from, std::optional<Seconds> to,
                     const std::stop_token& stop)
{
    const auto sound = openSound(file, from, to);
    if (!sound)
        return 1;
    const av::Owned<ebur128_state, ebur128_destroy> meter(
        ebur128_init(2, sampleRate, EBUR128_MODE_I | EBUR128_MODE_SAMPLE_PEAK));
    while (const auto chunk = sound->next()) {
        if (stop.stop_requested())
            throw Stopped();
        ebur128_add_frames_float(meter.get(), &chunk->frames.front().left, chunk->frames.size());
    }
    double lufs = 0;
    double leftPeak = 0;
    double rightPeak = 0;
    ebur128_loudness_global(meter.get(), &lufs);
    ebur128_sample_peak(meter.get(), 0, &leftPeak);
    ebur128_sample_peak(meter.get(), 1, &rightPeak);
    if (lufs < quietestLufs)
        return 1;
    return std::min(std::pow(10, (targetLufs - lufs) / 20), highestPeak / std::max(leftPeak, rightPeak));
}

} // namespace curio::media
