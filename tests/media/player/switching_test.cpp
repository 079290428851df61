#include "media/decode/downscale.h"
#include "tests/media/rig.h"
#include "tests/support/catch.h"

#include <fmt/format.h>
#include <sys/resource.h>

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

int threadsOfLowPriority()
{
    const auto low = [](const std::filesystem::directory_entry& thread) {
        return getpriority(PRIO_PROCESS, std::stoi(thread.path().filename())) > getpriority(PRIO_PROCESS, 0);
    };
    return static_cast<int>(
        std::ranges::count_if(std::filesystem::directory_iterator("/proc/self/task"), low));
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
    rig.player.prepare({clip});
    int shown = 0;
    std::size_t shownAt = 0;
    const auto checkHold = [&] {
        CHECK(timeOf(static_cast<Frames>(rig.output.size() - shownAt)) <= Seconds(2.0 / rate));
        if (std::exchange(shown, brightness(rig)) != brightness(rig))
            shownAt = rig.output.size();
    };
    for (int loop = 0; loop < 3; ++loop) {
        REQUIRE(rig.await([&] { return rig.isPooled(clip); }));
        rig.start(clip);
        CHECK(rig.view().looped == (loop > 0));
        checkHold();
        rig.finish(checkHold);
        CHECK(rig.view().frame == rate - 1);
    }
    rig.start({.file = clip.file, .from = 0.5s});
    CHECK_FALSE(rig.view().looped);
}

TEST_CASE("a clip outside the pool shows its first frame at once, and plays on from there")
{
    Rig rig({.preparedClips = 0});
    const Clip clip{.file = brighteningClip(rig, "a.mp4"), .from = 0.4s};
    rig.player.prepare({clip});
    REQUIRE(rig.await([&] { return rig.player.readinessOf(clip) == Readiness::Cached; }));

    rig.player.play(PlayId{1}, clip);
    CHECK(rig.view().play == PlayId{1});
    CHECK(rig.view().readiness == Readiness::Cached);
    CHECK(brightness(rig) == 50);
    CHECK_FALSE(rig.view().runningSince);

    const auto small = rig.view().picture->storage;
    REQUIRE(rig.await([&] { return rig.view().picture->storage != small; }));
    rig.finish([&] { CHECK(brightness(rig) == Approx(50 + 3 * rig.view().frame).margin(1)); });
    CHECK(rig.view().frame == 14);
    CHECK(rig.view().runningSince);
}

TEST_CASE("a clip with B-frames starts on its exact frame, wherever that lies among them")
{
    Rig rig;
    const auto file = brighteningClip(rig, GENERATE("a.mp4", "a.mkv"));
    for (int frame = 9; frame <= 13; ++frame) {
        rig.start({file, frame * 40ms + 10ms});
        CHECK(brightness(rig) == Approx(20 + 3 * frame).margin(1));
    }
    rig.finish();
    CHECK(rig.view().frame == 11);
}

TEST_CASE("a first frame is not shown once its file has been replaced, and is made again")
{
    Rig rig({.preparedClips = 0});
    const Clip clip{brighteningClip(rig, "a.mp4")};
    const auto cached = [&] { return rig.player.readinessOf(clip) == Readiness::Cached; };
    rig.player.prepare({clip});
    REQUIRE(rig.await(cached));
    brighteningClip(rig, "a.mp4", 100);
    CHECK_FALSE(cached());
    rig.player.prepare({clip});
    REQUIRE(rig.await(cached));
    rig.player.play(PlayId{1}, clip);
    CHECK(brightness(rig) == 100);
}

TEST_CASE("first frames are bounded, skip a broken clip, and leave no low-priority thread to play clips")
{
    Rig rig({.preparedClips = 0, .firstFrames = 3});
    const auto file = brighteningClip(rig, "a.mp4");
    const std::vector<Clip> clips{
        {rig.folder.write("broken.mp4", "notes")}, {file}, {file, 0.2s}, {file, 0.4s}};
    rig.player.prepare(clips);
    REQUIRE(rig.await([&] { return rig.player.readinessOf(clips[2]) == Readiness::Cached; }));
    rig.start({file, 0.6s});
    CHECK(test::eventually([] { return threadsOfLowPriority() == 0; }));
    rig.finish();
    CHECK(rig.player.readinessOf(clips[3]) == Readiness::Cold);
}

TEST_CASE("downscaling keeps the shape and the colours of a picture of any size")
{
    const PixelSize size = GENERATE(PixelSize{1920, 1080}, PixelSize{1081, 1921}, PixelSize{3, 5});
    std::vector<std::uint8_t> row(size.width, 200);
    std::fill_n(row.begin(), size.width / 2, 40);
    const std::vector<std::uint8_t> chroma((size.width + 1) / 2, 90);
    const Picture picture{size, {row.data(), 0}, {chroma.data(), 0}, {chroma.data(), 0}, YuvMatrix::Bt709,
                          1.5};

    const Picture small = downscaled(picture);
    CHECK(small.size.width * small.size.height <= 960 * 540);
    CHECK(small.aspect() == Approx(picture.aspect()));
    CHECK(small.matrix == YuvMatrix::Bt709);
    CHECK(small.y.row(0)[0] == 40);
    CHECK(small.y.row(small.size.height - 1)[small.size.width - 1] == 200);
    CHECK(small.v.row(small.chromaSize().height - 1)[small.chromaSize().width - 1] == 90);
}
