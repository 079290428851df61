#include "common/text/text.h"
#include "tests/media/rig.h"
#include "tests/support/catch.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

using namespace curio;
using namespace curio::media;
using test::Rig;
using Kind = ClipEvent::Kind;

namespace {

/// Not quite 0: the synth's reverb idles just above it.
constexpr float silence = 1e-5F;

constexpr std::string_view h264 = "-c:v libx264 -preset ultrafast -pix_fmt yuv420p";

/// One second with a tone, in which frame N has the brightness 20 + 5 N.
std::filesystem::path countingClip(const Rig& rig, std::string_view name = "count.mp4",
                                   std::string_view size = "64x48")
{
    return rig.make(name, fmt::format("-f lavfi -i 'color=s={}:r=25:d=1,geq=20+5*N:128:128' -f lavfi -i "
                                      "sine=440:r=48000:d=1 -ac 2 {} -qp 1",
                                      size, h264));
}

int frameNumber(const Rig& rig)
{
    return (rig.view().picture.value().y.data[0] - 18) / 5;
}

bool failedWith(const Rig& rig, std::string_view words)
{
    for (const ClipEvent& event : rig.events)
        UNSCOPED_INFO(event.message);
    return rig.events.size() == 1 && rig.events[0].kind == Kind::Failed &&
           rig.events[0].message.find(words) != std::string::npos;
}

void checkCorners(const Picture& picture)
{
    const auto check = [&](double across, double down, std::array<double, 3> wanted) {
        const auto seen = test::colourAt(picture, across, down);
        for (std::size_t part = 0; part < seen.size(); ++part)
            CHECK(seen[part] == Approx(wanted[part]).margin(12));
    };
    check(0.1, 0.1, {255, 0, 0});
    check(0.9, 0.1, {0, 255, 0});
    check(0.1, 0.9, {0, 0, 255});
    check(0.9, 0.9, {255, 255, 0});
}

/// `row` holds file, width, height, seconds, audio and playable.
void checkAwkwardFile(const std::filesystem::path& folder, const std::vector<std::string_view>& row)
{
    INFO(row[0]);
    Rig rig;
    rig.start({.file = folder / row[0], .stillTime = 0.5s});
    if (row[5] == "no") {
        CHECK(failedWith(rig, ""));
        return;
    }
    REQUIRE(rig.events.empty());
    const std::optional<Picture> picture = rig.view().picture;
    if (row[0] != "hevc-hlg.mov") { // HDR plays at a smaller size, and has tests of its own
        CHECK((picture ? picture->size.width * picture->pixelAspect : 0) == Approx(*parseNumber(row[1])));
        CHECK((picture ? picture->size.height : 0) == *parseNumber(row[2]));
        if (picture)
            checkCorners(*picture);
    }

    rig.finish();
    const double played = timeOf(std::ssize(rig.output)).count();
    const double stated = *parseNumber(row[3]);
    CHECK((test::peakOf(rig.output) > 0.02) == (row[4] == "yes"));
    if (row[5] == "partial") {
        CHECK(played < stated - 0.1);
        CHECK(rig.events.back().kind == Kind::Failed);
    } else {
        CHECK(rig.events.back().kind == Kind::Ended);
        CHECK(played == Approx(stated > 0 ? stated : 0.5).margin(0.1));
    }
}

} // namespace

TEST_CASE("a clip shows every frame in turn, ends after the last one's duration, and holds it")
{
    Rig rig;
    rig.start({countingClip(rig)});
    CHECK(rig.view().length.count() == Approx(1).margin(0.03));
    rig.finish(
        [&] { CHECK(frameNumber(rig) == std::min(24, static_cast<int>(rig.view().position / 40ms))); });

    REQUIRE(rig.events.size() == 1);
    CHECK(rig.events[0].kind == Kind::Ended);
    CHECK(rig.events[0].play == rig.play);
    CHECK(timeOf(std::ssize(rig.output)).count() == Approx(1.005).margin(0.006));
    rig.mix(100ms);
    CHECK(rig.player.update().empty());
    CHECK(frameNumber(rig) == 24);
    rig.player.stop();
    CHECK_FALSE(rig.player.view());
}

TEST_CASE("a beep is heard when its flash is seen")
{
    const auto [rate, name] = GENERATE(std::pair("24", "a.mp4"), std::pair("30000/1001", "b.mkv"),
                                       std::pair("60", "c.mp4"), std::pair("25", "variable.mp4"));
    const bool variable = std::string_view(name) == "variable.mp4";
    const Seconds from = variable ? 0.3s : 0s;
    const char* codec = std::string_view(name).ends_with(".mkv") ? "libopus" : "aac";
    INFO(name);
    Rig rig;
    rig.start(
        {.file = rig.make(
             name, fmt::format(R"(-f lavfi -i "color=s=64x48:r={}:d=2.5,geq='16+200*gte(T,2)':128:128{}" )"
                               R"(-f lavfi -i "aevalsrc='0.5*sin(6000*t)*gte(t,2)':s=44100:d=2.5" )"
                               "-fps_mode passthrough {} -c:a {}",
                               rate, variable ? ",select='gte(t,2)+not(mod(n,7))'" : "", h264, codec)),
         .from = from});
    std::optional<Seconds> flash;
    rig.finish([&] {
        if (!flash && rig.view().picture->y.data[0] > 128)
            flash = timeOf(std::ssize(rig.output));
    });
    const Seconds beep = timeOf(
        std::ranges::find_if(rig.output, [](Stereo frame) { return frame.left > 0.2; }) - rig.output.begin());
    CHECK(beep.count() == Approx(2 - from.count()).margin(0.03));
    CHECK(flash.value().count() == Approx(beep.count()).margin(0.015));
}

TEST_CASE("part of a file plays from its exact frame to its exact frame, with the file's captions")
{
    Rig rig;
    const auto file = countingClip(rig);
    const auto captions = rig.folder.write("a.srt", "1\n00:00:00,500 --> 00:00:00,600\nHello\n");
    rig.start({.file = file, .from = 0.4s, .to = 0.8s, .captions = captions});
    CHECK(frameNumber(rig) == 10);
    CHECK(rig.view().length.count() == Approx(0.4));
    rig.finish([&] {
        const Seconds at = rig.view().position;
        CHECK(rig.view().caption() == (at >= 0.1s && at < 0.2s ? "Hello" : ""));
    });
    CHECK(frameNumber(rig) == 19);
    rig.mix(100ms);
    CHECK(test::peakOf(std::span(rig.output).subspan(framesIn(0.402s))) < silence);

    rig.start({.file = file, .from = 5s});
    CHECK(failedWith(rig, "ends at 1.0 s"));
}

TEST_CASE("starting, pausing, switching and stopping do not click, and a clip keeps its own loudness")
{
    Rig rig;
    const auto tone =
        rig.make("tone.wav", "-f lavfi -i 'aevalsrc=0.5*cos(600*t)|0.5*cos(600*t):s=48000:d=2'");
    const auto run = [&rig] {
        for (int buffer = 0; buffer < 10; ++buffer)
            rig.step();
        return test::peakOf(std::span(rig.output).last(2 * bufferFrames));
    };
    rig.start({tone});
    CHECK_FALSE(rig.view().picture);
    CHECK(run() == Approx(0.5).margin(0.01));

    rig.player.setPaused(true);
    CHECK(run() < silence);
    const Seconds pausedAt = rig.view().position;
    rig.mix(10s);
    run();
    CHECK(rig.view().position == pausedAt);
    CHECK(rig.events.empty());
    rig.player.setPaused(false);
    CHECK(run() > 0.4);

    rig.start({.file = tone, .gain = 0.5});
    CHECK(run() == Approx(0.25).margin(0.01));
    rig.player.stop();
    CHECK(run() < silence);
    CHECK(test::sharpestStep(rig.output) < 0.012);
}

TEST_CASE("after many rapid switches only the last clip reports an event")
{
    Rig rig;
    const Clip clip{countingClip(rig)};
    rig.player.preload(clip);
    for (int play = 100; play < 130; ++play) {
        rig.player.play(PlayId{play}, play % 3 == 0 ? Clip{"absent.mp4"} : clip);
        rig.player.update();
        rig.mix(10ms);
    }
    rig.start(clip);
    rig.finish();
    REQUIRE(rig.events.size() == 1);
    CHECK(rig.events[0].play == rig.play);
    CHECK(rig.events[0].kind == Kind::Ended);
}

TEST_CASE("a file that cannot be played is explained, and the last picture stays")
{
    Rig rig;
    rig.start({countingClip(rig)});
    const auto fails = [&rig](const std::filesystem::path& file, std::string_view words) {
        rig.start({file});
        return failedWith(rig, words);
    };
    CHECK(fails(rig.folder.path() / "absent.mp4", "missing"));
    CHECK(fails(rig.folder.path(), "not a file"));
    CHECK(fails(rig.folder.write("empty.mp4", ""), "empty"));
    CHECK(fails(rig.folder.write("notes.mp4", "These are only notes about the video.\n"), "not a video"));
    CHECK(fails(rig.folder.write("notes.mp3", "These are only notes about the song.\n"), "not a video"));
    const std::string huge = "-f lavfi -i color=s=8200x8000,format=monob -frames:v 1 -c:v png";
    CHECK(fails(rig.make("huge.mov", huge), "limit of 36 megapixels"));
    const std::string vast(
        "GIF89a\x20\x4e\x20\x4e\0\0\0,\0\0\0\0\x20\x4e\x20\x4e\x80\0\0\0\0\0\0\x02\x02\x44\x01\0;", 35);
    CHECK(fails(rig.folder.write("vast.gif", vast), "limit of 256 megapixels"));
    CHECK(rig.view().play == PlayId{1});
    CHECK(rig.view().picture);
}

TEST_CASE("a playlist is refused, even behind a tag, though the file it names would play")
{
    Rig rig;
    const auto part = countingClip(rig, "part.ts");
    const std::string list = fmt::format(
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nfile://{}\n#EXT-X-ENDLIST\n", part.string());
    const std::string tag = std::string("ID3\3\0\0\0\0\0\x14", 10) + std::string(20, '\0');
    for (const std::string& bytes : {list, tag + list}) {
        rig.start({rig.folder.write("list.mp4", bytes)});
        CHECK(failedWith(rig, "playlist"));
    }
    rig.start({rig.folder.write("plain.m3u", fmt::format("file://{}\n", part.string()))});
    CHECK(failedWith(rig, ""));
}

TEST_CASE("a clip that does not start in time fails")
{
    Rig rig({.startTimeout = 0s});
    rig.start({rig.make("big.png", "-f lavfi -i color=s=4000x3000 -frames:v 1")});
    CHECK(failedWith(rig, "did not start in time"));
}

TEST_CASE("a photo is scaled down to suit the screen and stays for its time")
{
    Rig rig;
    const std::string name = GENERATE("photo.jpg", "photo.png");
    rig.start({.file = rig.make(name, "-f lavfi -i color=red:s=3000x2000 -frames:v 1"), .stillTime = 6s});
    REQUIRE(rig.events.empty());
    CHECK(rig.view().picture->size.width == 1920);
    CHECK(rig.view().picture->aspect() == Approx(1.5).margin(0.01));
    rig.finish();
    CHECK(rig.events[0].kind == Kind::Ended);
    CHECK(timeOf(std::ssize(rig.output)).count() == Approx(6).margin(0.02));
}

TEST_CASE("a song's cover art is not a video")
{
    Rig rig;
    const std::string name = GENERATE("song.mp3", "song.m4a");
    rig.start(
        {rig.make(name, "-f lavfi -i sine=d=0.5 -f lavfi -i color=s=64x64:d=0.04 -map 0 -map 1 -c:v png "
                        "-disposition:v attached_pic")});
    REQUIRE(rig.events.empty());
    CHECK_FALSE(rig.view().picture);
    rig.finish();
    CHECK(timeOf(std::ssize(rig.output)).count() == Approx(0.5).margin(0.1));
}

TEST_CASE("a clip with unreadable captions warns and plays on")
{
    Rig rig;
    rig.start({.file = countingClip(rig),
               .captions = rig.folder.write("old.srt", "1\n00:00:00,000 --> soon\nHello\n")});
    rig.finish();
    REQUIRE(rig.events.size() == 2);
    CHECK(rig.events[0].kind == Kind::Warning);
    CHECK(rig.events[0].message.starts_with("captions old.srt: line 2: these times cannot be read"));
    CHECK(rig.events[1].kind == Kind::Ended);
}

TEST_CASE("the awkward files that staff bring play as they should", "[shared]")
{
    const auto maker = test::sharedPath("tools/make-clips");
    if (!maker)
        return;
    const test::ScratchFolder folder;
    REQUIRE(std::system(
                fmt::format("'{}' '{}' >/dev/null", maker->string(), folder.path().string()).c_str()) == 0);

    std::ifstream table(folder.path() / "expected.tsv");
    std::string line;
    std::getline(table, line);
    int files = 0;
    for (; std::getline(table, line); ++files)
        checkAwkwardFile(folder.path(), split(line, '\t'));
    CHECK(files > 20);
}
