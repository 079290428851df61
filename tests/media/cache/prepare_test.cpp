#include "media/cache/prepare.h"
#include "tests/media/rig.h"
#include "tests/support/catch.h"

#include <fmt/format.h>

using namespace curio;
using namespace curio::media;
using test::Rig;

namespace {

constexpr CacheLimits roomy{.minFreeBytes = 0};

/// Four seconds, with B-frames and a keyframe every two. Frame N has the brightness `first` + 2 N.
std::filesystem::path numberedClip(const Rig& rig, std::string_view name, int first = 20)
{
    return rig.make(
        name, fmt::format(
                  "-f lavfi -i 'color=s=64x48:r=25:d=4,geq={}+2*N:128:128' -f lavfi -i "
                  "sine=r=48000:d=4 -c:v libx264 -preset veryfast -qp 1 -b_strategy 0 -g 50 -sc_threshold 0",
                  first));
}

void emptyTheCache()
{
    remove_all(cacheFolder());
}

} // namespace

TEST_CASE("a prepared clip starts from its lead-in, and no frame is lost or repeated at the hand-over")
{
    Rig rig;
    const auto file = numberedClip(rig, GENERATE("a.mp4", "a.mkv", "a.ts"));
    const int first = GENERATE(0, 11, 45, 50, 90);
    INFO(file << " from frame " << first);
    const Clip clip{.file = file, .from = first * 40ms + (first == 0 ? 0ms : 30ms)};
    REQUIRE(prepareClips({clip}, ClipCache(roomy)).ready == 1);
    CHECK(ClipCache().find(clip).value().isWhole() == (first == 90));

    rig.start(clip);
    CHECK(rig.view().readiness == Readiness::Cached);
    rig.finish([&] {
        CHECK(rig.view().picture->y.data[0] == Approx(20 + 2 * (first + rig.view().frame)).margin(1));
    });
    CHECK(rig.view().frame == 99 - first);
    CHECK(rig.events.back().kind == ClipEvent::Kind::Ended);
}

TEST_CASE("a lead-in outlasts a rename, but not a change to its file")
{
    Rig rig;
    const Clip clip{numberedClip(rig, "a.mp4")};
    prepareClips({clip}, ClipCache(roomy));
    rig.start({numberedClip(rig, "b.mp4")});
    CHECK(rig.view().readiness == Readiness::Cached);
    numberedClip(rig, "a.mp4", 30);
    rig.start(clip);
    CHECK(rig.view().readiness == Readiness::Cold);
    CHECK(rig.view().picture->y.data[0] == 30);
}

TEST_CASE("a clip plays whole if its lead-in is lost, and the lead-in is made again")
{
    Rig rig;
    const Clip clip{numberedClip(rig, "a.mp4")};
    prepareClips({clip}, ClipCache(roomy));
    const auto copy = ClipCache().find(clip).value().copy;
    remove(copy);
    rig.soundOf(clip);
    CHECK(rig.view().frame == 99);
    prepareClips({clip}, ClipCache(roomy));
    CHECK(exists(copy));
}

TEST_CASE("a heavy clip gets a whole copy, after the lead-ins of the rest")
{
    Rig rig;
    const Clip heavy{rig.make("4k.mp4", "-f lavfi -i color=red:s=3840x2160:r=120:d=0.1 -preset ultrafast")};
    std::vector<std::string> order;
    const auto note = [&order](const Progress& progress) { order.push_back(progress.subject); };
    const Clip broken{rig.folder.write("broken.mp4", "notes")};
    const PrepareCounts counts =
        prepareClips({heavy, broken, {numberedClip(rig, "a.mp4")}}, ClipCache(roomy), {note});
    CHECK(counts.ready == 2);
    CHECK(counts.failed == 1);
    CHECK(order == std::vector<std::string>{"4k.mp4", "broken.mp4", "a.mp4", "4k.mp4"});
    rig.soundOf(heavy);
    CHECK(rig.view().picture->size == PixelSize{1920, 1080});
    CHECK(rig.view().frame == 5);
}

TEST_CASE("the cache keeps to its limit, at the cost of other shows' copies and never of this one's")
{
    Rig rig;
    emptyTheCache();
    const Clip old{numberedClip(rig, "old.mp4", 21)};
    const Clip first{numberedClip(rig, "a.mp4", 22)};
    const Clip second{numberedClip(rig, "b.mp4", 23)};
    const auto hasCopy = [](const Clip& clip) { return exists(ClipCache().find(clip).value().copy); };
    prepareClips({old}, ClipCache(roomy));

    constexpr std::uintmax_t reservedForOne = 15'000'000;
    const PrepareCounts counts = prepareClips({first, second}, ClipCache({reservedForOne + 100, 0}));
    CHECK(counts.withoutRoom == 1);
    CHECK(hasCopy(first));
    CHECK_FALSE(hasCopy(old));
    CHECK_FALSE(hasCopy(second));
    CHECK(prepareClips({first, second}, ClipCache(roomy)).ready == 2);

    ClipCache().yieldTo(cacheFolder(), UINTMAX_MAX);
    CHECK_FALSE(hasCopy(first));
}

TEST_CASE("after a crash, the clip that caused it is left as it is")
{
    Rig rig;
    emptyTheCache();
    const Clip clip{numberedClip(rig, "a.mp4")};
    prepareClips({clip}, ClipCache(roomy));
    giveUpOnLastClip(ClipCache());
    prepareClips({clip}, ClipCache(roomy));
    CHECK(ClipCache().find(clip).value().copyEnd == 0s);
}
