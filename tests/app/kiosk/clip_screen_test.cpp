#include "tests/app/kiosk/kiosk_rig.h"
#include "tests/support/catch.h"

using namespace curio;
using test::KioskRig;

TEST_CASE("a code that has to wait, or is ignored, has its clip prepared as soon as it is read")
{
    const std::string rule = GENERATE("queue", "ignore");
    KioskRig rig("codes: {A: a.mp4, OTHER: sorry.mp4, B: b.mp4}\nwhile_playing: " + rule);
    rig.showCard("A");
    const std::size_t before = rig.all<kiosk::PrepareClips>().size();
    rig.showCard("B");
    CHECK(rig.lastClip() == "a.mp4");
    const auto prepared = rig.all<kiosk::PrepareClips>();
    REQUIRE(prepared.size() == before + 1);
    CHECK(prepared.back().clips.front().file.filename() == "b.mp4");
}

TEST_CASE("an item's label shows as it starts and in a pause, and otherwise leaves the picture alone")
{
    KioskRig rig("codes: {A: {play: a.mp4, label: Moon rock}, PAUSE: {command: pause}}");
    rig.showCard("A");
    const auto labelledAt = [&rig](Seconds position) {
        const media::PlayId play = rig.all<kiosk::PlayClip>().back().play;
        rig.tell(kiosk::Tick{.clip = media::ClipView{
                                 .play = play, .picture = Picture{}, .position = position, .length = 60s}});
        return rig.says("Moon rock");
    };
    CHECK(labelledAt(1s));
    CHECK_FALSE(labelledAt(5s));
    rig.showCard("PAUSE");
    CHECK(labelledAt(5s));
}
