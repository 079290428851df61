#include "tests/media/rig.h"

#include "media/audio/mix/mixer.h"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace curio::test {

using namespace media;

namespace {

PlayerLimits withLongTimeout(PlayerLimits limits)
{
    if (limits.startTimeout == PlayerLimits().startTimeout)
        limits.startTimeout = 15s;
    return limits;
}

} // namespace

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

Rig::Rig(const PlayerLimits& limits) : player(audio, [] {}, withLongTimeout(limits)) {}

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
        const bool needsSound = !soundMayEndEarly || decoded.pictures == Seconds::max();
        // The position stops at the stated length, which Matroska rounds down to a millisecond.
        return decoded.pictures > view().position + 1ms &&
               (!needsSound || decoded.sound > view().position + 50ms);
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

bool Rig::over() const
{
    return !events.empty() && events.back().kind != ClipEvent::Kind::Warning;
}

} // namespace curio::test
