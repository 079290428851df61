// Ordinary files, as cameras, phones and editors save them, sound as they should.
#include "media/cache/prepare.h"
#include "media/probe/probe.h"
#include "tests/media/rig.h"
#include "tests/support/catch.h"

#include <fmt/format.h>

using namespace curio;
using namespace curio::media;
using test::amplitudeOf;
using test::Rig;

namespace {

constexpr std::string_view greyVideo = "-f lavfi -i color=gray:s=64x48:r=25";

std::span<const Stereo> during(const std::vector<Stereo>& sound, Seconds from, Seconds length)
{
    REQUIRE(framesIn(from + length) <= std::ssize(sound));
    return std::span(sound).subspan(framesIn(from), framesIn(length));
}

double decibels(double amplitude)
{
    return 20 * std::log10(amplitude);
}

} // namespace

TEST_CASE("a clip that was trimmed with an edit list keeps all its sound")
{
    Rig rig;
    const auto whole = rig.make(
        "whole.mp4",
        fmt::format("{} -f lavfi -i 'aevalsrc=0.3*sin(2*PI*t*(200+100*floor(t))):s=48000' -t 5 -g 250",
                    greyVideo));
    const auto sound =
        rig.soundOf({rig.make("trimmed.mp4", fmt::format("-ss 2 -i '{}' -c copy", whole.string()))});
    for (int second = 0; second < 3; ++second)
        CHECK(amplitudeOf(during(sound, second * 1s + 50ms, 900ms), 400 + 100 * second) ==
              Approx(0.3).margin(0.02));
}

TEST_CASE("the default sound track plays, and two mono tracks are left and right")
{
    Rig rig;
    const std::string tracks = fmt::format(
        "{} -f lavfi -i sine=300:r=48000 -f lavfi -i sine=500:r=48000 -map 0 -map 1 -map 2 -t 1", greyVideo);
    for (const char* name : {"two.mp4", "two.mkv"}) {
        const auto sound =
            rig.soundOf({rig.make(name, tracks + " -disposition:a:0 0 -disposition:a:1 default")});
        CHECK(amplitudeOf(during(sound, 0.2s, 0.5s), 500) > 0.1);
        CHECK(amplitudeOf(during(sound, 0.2s, 0.5s), 300) < 0.01);
    }
    const auto sound = rig.soundOf({.file = rig.make("pair.mxf", tracks), .from = 0.3s});
    CHECK(amplitudeOf(during(sound, 0.1s, 0.5s), 300, &Stereo::left) > 0.1);
    CHECK(amplitudeOf(during(sound, 0.1s, 0.5s), 500, &Stereo::left) < 0.01);
    CHECK(amplitudeOf(during(sound, 0.1s, 0.5s), 500, &Stereo::right) > 0.1);
}

TEST_CASE("surround keeps its fronts, has its centre 3 dB lower, and loses its bass channel")
{
    const auto [name, codec] =
        GENERATE(std::pair("a.mp4", "aac"), std::pair("a.mov", "pcm_s24le"), std::pair("a.mkv", "ac3"));
    INFO(name);
    Rig rig;
    const auto sound =
        rig.soundOf({rig.make(name, fmt::format("-f lavfi -i "
                                                "'aevalsrc=0.1*sin(2*PI*400*t)|0|0.1*sin(2*PI*700*t)|0.1*sin("
                                                "2*PI*60*t)|0|0:c=5.1:s=48000:d=1' -c:a {}",
                                                codec))});
    const auto part = during(sound, 0.2s, 0.5s);
    CHECK(decibels(amplitudeOf(part, 400)) == Approx(-20).margin(0.5));
    CHECK(decibels(amplitudeOf(part, 700)) == Approx(-23).margin(0.5));
    CHECK(decibels(amplitudeOf(part, 60)) < -60);
}

TEST_CASE("sound of any usual format starts at its `from`")
{
    const std::string name = GENERATE("a.wma", "a.wmv", "a.mp3", "a.ogg", "a.opus", "a.flac", "a.m4a",
                                      "a.webm", "a.mpg", "a.avi", "a.ts");
    INFO(name);
    Rig rig;
    const bool video =
        std::string_view(".wma.mp3.ogg.opus.flac.m4a").find(name.substr(1)) == std::string::npos;
    const auto file =
        rig.make(name, fmt::format("{} -f lavfi -i 'aevalsrc=0.3*sin(6000*t)*gte(t\\,2.5):s=48000' -t 3",
                                   video ? greyVideo : ""));
    CHECK(probe(file).trouble.empty());
    const auto sound = rig.soundOf({.file = file, .from = 2s});
    const auto onset = std::ranges::find_if(sound, [](Stereo frame) { return frame.left > 0.15; });
    CHECK(timeOf(onset - sound.begin()).count() == Approx(0.5).margin(0.05));
    CHECK(rig.events.back().kind == ClipEvent::Kind::Ended);
}

TEST_CASE("levelled clips are equally loud, whether or not they have been measured before")
{
    Rig rig;
    const auto toneAt = [&rig](int level) {
        return Clip{
            .file = rig.make(
                fmt::format("{}.flac", level),
                fmt::format("-f lavfi -i 'aevalsrc=sin(2*PI*1000*t):s=48000:d=1' -af volume={}dB", level)),
            .levelled = true};
    };
    const auto heard = [&rig](const Clip& clip) {
        return decibels(amplitudeOf(during(rig.soundOf(clip), 0.2s, 0.5s), 1000));
    };
    for (const int level : {-3, -42}) {
        Clip clip = toneAt(level);
        CHECK(heard(clip) == Approx(-18).margin(0.5));
        prepareClips({clip}, ClipCache());
        CHECK(heard(clip) == Approx(-18).margin(0.5));
        clip.gain = 0.5;
        CHECK(heard(clip) == Approx(-24).margin(0.5));
        clip.levelled = false;
        CHECK(heard(clip) == Approx(level - 6).margin(0.5));
    }
    CHECK(heard(toneAt(-66)) == Approx(-66).margin(1)); // as the hiss of a silent film
}

TEST_CASE("a game's tune may be a sound file, which loops without a gap and stops")
{
    Rig rig;
    const Tune tune{.recording =
                        rig.make("tune.wav", "-f lavfi -i 'aevalsrc=0.5*sin(2*PI*400*t):s=48000:d=0.1'")};
    const auto mixUntilHeard = [&rig] {
        return test::eventually([&rig] {
            rig.mix(1ms);
            return test::peakOf(std::span(rig.output).last(bufferFrames)) > 0.1;
        });
    };
    rig.audio.playMusic(tune, true);
    REQUIRE(test::eventually([&rig] { // the decoder keeps ahead of any clock but the test's
        rig.mix(1ms);
        const auto frames = static_cast<std::size_t>(framesIn(0.35s));
        return rig.output.size() > frames && amplitudeOf(std::span(rig.output).last(frames), 400) > 0.499;
    }));
    rig.audio.stopNotes();
    rig.mix(50ms);
    CHECK(test::peakOf(std::span(rig.output).last(bufferFrames)) < 1e-4);

    rig.audio.playEffect(tune, 1);
    REQUIRE(mixUntilHeard());
    CHECK(amplitudeOf(std::span(rig.output).last(bufferFrames), 400, &Stereo::left) < 1e-4);
    rig.mix(200ms);
    CHECK(test::peakOf(std::span(rig.output).last(bufferFrames)) < 1e-4);
}

TEST_CASE("a caption track inside the file is shown")
{
    const auto [name, codec] =
        GENERATE(std::pair("a.mp4", "mov_text"), std::pair("a.mkv", "srt"), std::pair("a.webm", "webvtt"));
    Rig rig;
    const auto captions =
        rig.folder.write("in.srt", "1\n00:00:00,000 --> 00:00:00,800\n<i>Fish</i>, chips\n& peas\n");
    const auto file =
        rig.make(name, fmt::format("{} -i '{}' -t 1 -c:s {}", greyVideo, captions.string(), codec));
    const auto copy = rig.make("copy.mp4", fmt::format("{} -t 1", greyVideo));
    for (const Clip& clip : {Clip{file}, Clip{.file = copy, .original = file}}) {
        rig.start(clip);
        REQUIRE(rig.await([&] { return !rig.view().caption().empty(); }));
        CHECK(rig.view().caption() == "Fish, chips\n& peas");
    }
}
