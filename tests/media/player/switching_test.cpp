#include "tests/media/rig.h"
#include "tests/support/catch.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

using namespace curio;
using namespace curio::media;
using test::Rig;

namespace {

/// Frame N has the brightness `first` + 3 N.
std::filesystem::path brighteningClip(const Rig& rig, std::string_view name, int first = 20,
                                      std::string_view rate = "25", double soundSeconds = 1)
{
    return rig.make(name, fmt::format("-f lavfi -i 'color=s=64x48:r={}:d=1,geq={}+3*N:128:128' -f lavfi -i "
                                      "sine=r=48000:d={} -c:v libx264 -preset veryfast -qp 1 -b_strategy 0",
                                      rate, first, soundSeconds));
}

int brightness(const Rig& rig)
{
    return rig.view().picture.value().y.data[0];
}

} // namespace

TEST_CASE("no frame of a loop is held for longer than two frame times")
{
    const auto [rate, name, soundSeconds] =
        GENERATE(std::tuple(24, "a.mp4", 1.0), std::tuple(30, "b.mkv", 1.0), std::tuple(60, "c.mp4", 1.05),
                 std::tuple(30, "d.mp4", 0.4));
    INFO(name);
    Rig rig;
    const Clip clip{.file = brighteningClip(rig, name, 20, std::to_string(rate), soundSeconds)};
    rig.player.preload(clip);
    int shown = 0;
    std::size_t shownAt = 0;
    const auto checkHold = [&] {
        CHECK(timeOf(static_cast<Frames>(rig.output.size() - shownAt)) <= Seconds(2.0 / rate));
        if (std::exchange(shown, brightness(rig)) != brightness(rig))
            shownAt = rig.output.size();
    };
    for (int loop = 0; loop < 3; ++loop) {
        REQUIRE(rig.await([&] { return rig.player.isPreloaded(clip); }));
        rig.start(clip);
        CHECK(rig.view().looped == (loop > 0));
        checkHold();
        rig.finish(checkHold);
        CHECK(rig.view().frame == rate - 1);
    }
    rig.start({.file = clip.file, .from = 0.5s});
    CHECK_FALSE(rig.view().looped);
}

TEST_CASE("a clip with B-frames starts on its exact frame, wherever that lies among them")
{
    Rig rig;
    const auto file = brighteningClip(rig, GENERATE("a.mp4", "a.mkv", "a.ts"));
    for (int frame = 9; frame <= 13; ++frame) {
        rig.start({file, frame * 40ms + 10ms});
        CHECK(brightness(rig) == Approx(20 + 3 * frame).margin(1));
    }
    rig.finish();
    CHECK(rig.view().frame == 11);
}

TEST_CASE("a preloaded clip is in view at once, and is loaded again when its file has changed")
{
    Rig rig;
    const Clip clip{brighteningClip(rig, "a.mp4")};
    rig.player.preload(clip);
    REQUIRE(rig.await([&] { return rig.player.isPreloaded(clip); }));
    brighteningClip(rig, "a.mp4", 100);
    rig.player.filesChanged();
    REQUIRE(rig.await([&] { return rig.player.isPreloaded(clip); }));
    rig.player.play(PlayId{1}, clip);
    CHECK(rig.player.update().empty());
    CHECK(rig.view().readiness == Readiness::Pooled);
    CHECK(brightness(rig) == 100);
}

TEST_CASE("a looping clip joins sample to sample, and without a click if it was not made to loop")
{
    const auto [name, codec, hertz] =
        GENERATE(std::tuple("a.mov", "pcm_s16le", 440.0), std::tuple("b.mkv", "flac", 440.0),
                 std::tuple("c.mp4", "aac", 440.0), std::tuple("d.mov", "pcm_s16le", 440.25));
    INFO(name);
    Rig rig;
    const Clip clip{rig.make(name, fmt::format("-f lavfi -i color=s=64x48:r=30:d=1 -f lavfi -i "
                                               "'aevalsrc=0.5*sin(2*PI*{}*t):s=48000:d=1' -c:a {}",
                                               hertz, codec))};
    rig.player.preload(clip);
    for (int loop = 0; loop < 3; ++loop) {
        rig.start(clip);
        rig.finish([&] {
            const auto isReady = [&] {
                const DecodeProgress decoded = rig.player.decoded();
                return rig.player.isPreloaded(clip) &&
                       std::min(decoded.pictures, decoded.sound) == Seconds::max();
            };
            if (!rig.over() && rig.view().position > 0.9s)
                REQUIRE(rig.await(isReady));
        });
    }
    const auto sound = std::span(rig.output).subspan(framesIn(0.5s), framesIn(2s));
    if (hertz == 440) {
        CHECK(test::amplitudeOf(sound, hertz) == Approx(0.5).margin(0.01)); // so the phase never slips
        for (std::size_t at = 0; at + 120 < sound.size(); at += 60)
            REQUIRE(test::peakOf(sound.subspan(at, 120)) > 0.35);
    }
    CHECK(test::sharpestStep(sound) < 0.06); // the tone's own is 0.03
}

TEST_CASE("a loop's sound does not go on under another clip, or after a stop")
{
    Rig rig;
    const Clip clip{brighteningClip(rig, "a.mp4")};
    rig.player.preload(clip);
    rig.start(clip);
    rig.finish([&] {
        if (!rig.over() && rig.view().position > 0.5s)
            REQUIRE(rig.await([&] { return rig.player.isPreloaded(clip); }));
    });
    if (GENERATE(true, false))
        rig.player.stop();
    else
        rig.start({rig.make("still.png", "-f lavfi -i color -frames:v 1")});
    rig.mix(100ms);
    CHECK(test::peakOf(std::span(rig.output).last(framesIn(50ms))) < 1e-4);
}
