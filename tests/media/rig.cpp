#include "tests/media/rig.h"

#include "media/audio/mix/mixer.h"

#include <fmt/format.h>

#include <algorithm>
#include <complex>
#include <numbers>
#include <thread>

namespace curio::test {

using namespace media;

bool eventually(const std::function<bool()>& condition)
{
    const auto deadline = Clock::now() + 60s;
    while (!condition()) {
        if (Clock::now() > deadline)
            return false;
        std::this_thread::sleep_for(1ms);
    }
    return true;
}

float peakOf(std::span<const Stereo> sound)
{
    float peak = 0;
    for (const Stereo& frame : sound)
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    return peak;
}

float sharpestStep(std::span<const Stereo> sound)
{
    float step = 0;
    for (std::size_t frame = 1; frame < sound.size(); ++frame)
        step = std::max(step, std::abs(sound[frame].left - sound[frame - 1].left));
    return step;
}

double amplitudeOf(std::span<const Stereo> sound, double hertz, float Stereo::* channel)
{
    std::complex<double> sum;
    for (std::size_t frame = 0; frame < sound.size(); ++frame)
        sum += std::polar(1.0, 2 * std::numbers::pi * hertz * frame / sampleRate) *
               double{sound[frame].*channel};
    return 2 * std::abs(sum) / sound.size();
}

std::array<double, 3> colourAt(const Picture& picture, double across, double down)
{
    const int x = static_cast<int>(across * picture.size.width);
    const int y = static_cast<int>(down * picture.size.height);
    const bool full = picture.matrix == YuvMatrix::Jpeg;
    const double luma = full ? picture.y.row(y)[x] : (picture.y.row(y)[x] - 16) * 255.0 / 219;
    const int blueness = picture.u.row(y / 2)[x / 2] - 128;
    const int redness = picture.v.row(y / 2)[x / 2] - 128;
    const double u = blueness * (full ? 1 : 255.0 / 224);
    const double v = redness * (full ? 1 : 255.0 / 224);
    if (picture.matrix == YuvMatrix::Bt709)
        return {luma + 1.575 * v, luma - 0.187 * u - 0.468 * v, luma + 1.856 * u};
    return {luma + 1.402 * v, luma - 0.344 * u - 0.714 * v, luma + 1.772 * u};
}

double difference(std::array<double, 3> one, std::array<double, 3> other)
{
    return std::max({std::abs(one[0] - other[0]), std::abs(one[1] - other[1]), std::abs(one[2] - other[2])});
}

Rig::Rig(const PlayerLimits& limits) : player(audio, [] {}, limits) {}

std::filesystem::path Rig::make(std::string_view name, std::string_view arguments) const
{
    static const ScratchFolder cache;
    const auto original = cache.path() / fmt::format("{}-{}", std::hash<std::string_view>()(arguments), name);
    const std::string command = fmt::format("ffmpeg -nostdin -v error {} '{}'", arguments, original.string());
    if (!exists(original) && std::system(command.c_str()) != 0)
        throw std::runtime_error("failed: " + command);
    copy_file(original, folder.path() / name, std::filesystem::copy_options::overwrite_existing);
    return folder.path() / name;
}

void Rig::mix(Seconds time)
{
    for (Frames left = framesIn(time); left > 0; left -= bufferFrames) {
        output.resize(output.size() + bufferFrames);
        // Mixed long ago, so that all of it counts as heard.
        audio.mixer().render(std::span(output).last(bufferFrames), Instant(-1h));
    }
}

bool Rig::await(const std::function<bool()>& condition)
{
    return eventually([&] {
        std::ranges::move(player.update(), std::back_inserter(events));
        return condition();
    });
}

void Rig::start(const Clip& clip)
{
    events.clear();
    play = PlayId{static_cast<int>(play) + 1};
    player.play(play, clip);
    if (!await([this] { return over() || (player.view() && view().play == play); }))
        throw std::runtime_error("the clip neither started nor failed");
}

void Rig::step()
{
    const auto decodedAhead = [this] {
        if (over() || !player.view())
            return true;
        const DecodeProgress decoded = player.decoded();
        // The position stops at the stated length, which Matroska rounds down to a millisecond.
        return decoded.pictures > view().position + 1ms && decoded.sound > view().position + 50ms;
    };
    const bool readyBefore = await(decodedAhead);
    mix(timeOf(bufferFrames));
    if (!readyBefore || !await(decodedAhead))
        throw std::runtime_error("decoding has stopped");
}

void Rig::finish(const std::function<void()>& afterEachStep)
{
    constexpr int longestClipInBuffers = 3000;
    for (int steps = 0; !over(); ++steps) {
        if (steps == longestClipInBuffers)
            throw std::runtime_error("the clip does not end");
        step();
        afterEachStep();
    }
}

std::vector<Stereo> Rig::soundOf(const Clip& clip)
{
    mix(50ms);
    output.clear();
    start(clip);
    finish();
    return output;
}

bool Rig::over() const
{
    return !events.empty() && events.back().kind != ClipEvent::Kind::Warning;
}

} // namespace curio::test
