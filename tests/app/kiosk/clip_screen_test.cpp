#include "tests/app/kiosk/kiosk_rig.h"
#include "tests/support/catch.h"

using namespace curio;
using test::KioskRig;

TEST_CASE("the clip that is to follow is preloaded: one that waits, or else the idle clip")
{
    KioskRig rig("idle: sorry.mp4\ncodes: {A: a.mp4, B: b.mp4}\nwhile_playing: queue");
    const auto preloaded = [&rig] {
        return rig.all<kiosk::PreloadClip>().back().clip.value().file.filename();
    };
    rig.showCard("A");
    CHECK(preloaded() == "sorry.mp4");
    rig.showCard("B");
    CHECK(rig.lastClip() == "a.mp4");
    CHECK(preloaded() == "b.mp4");
}

TEST_CASE("a playing clip's own card neither restarts nor queues it, unless it is paused")
{
    const std::string rule = GENERATE("interrupt", "queue");
    KioskRig rig("codes: {A: a.mp4, PAUSE: {command: pause}}\nwhile_playing: " + rule);
    rig.showCard("A");
    rig.showCard("A");
    REQUIRE(rig.all<kiosk::PlayClip>().size() == 1);
    rig.tell(media::ClipEvent{rig.all<kiosk::PlayClip>().back().play});
    CHECK(rig.all<kiosk::PlayClip>().size() == 1);
    rig.showCard("A");
    rig.showCard("PAUSE");
    rig.showCard("A");
    CHECK(rig.all<kiosk::PlayClip>().size() == (rule == "interrupt" ? 3 : 2));
}

TEST_CASE("white space and a byte-order mark round a code are ignored, unless the map lists it so")
{
    const auto [code, clip] = GENERATE(std::pair("A\r\n", "a.mp4"), std::pair("\ufeffA", "a.mp4"),
                                       std::pair("\tA", "a.mp4"), std::pair("A ", "b.mp4"));
    KioskRig rig("codes: {A: a.mp4, 'A ': b.mp4}");
    rig.showCard(code);
    CHECK(rig.lastClip() == clip);
}

TEST_CASE("volume that is raised in silence does not carry over to the next clip")
{
    const bool heard = GENERATE(true, false);
    KioskRig rig("codes: {A: a.mp4, B: b.mp4, UP: {command: volume-up}}");
    const double usual = rig.all<kiosk::SetVolume>().back().volume;
    if (heard) {
        rig.showCard("A");
        rig.tell(kiosk::Tick{
            .clip = media::ClipView{.play = rig.all<kiosk::PlayClip>().back().play, .hasSound = true}});
    }
    rig.tell(content::Command::VolumeUp);
    REQUIRE(rig.all<kiosk::SetVolume>().back().volume > usual);
    rig.showCard("B");
    CHECK((rig.all<kiosk::SetVolume>().back().volume > usual) == heard);
}

TEST_CASE("a clip that loses part of itself is a fault, and no completion")
{
    using Kind = media::ClipEvent::Kind;
    const Kind kind = GENERATE(Kind::Ended, Kind::EndedBadly, Kind::Failed);
    KioskRig rig("codes: {A: a.mp4}");
    rig.showCard("A");
    const std::size_t before = rig.all<store::CountPlay>().size();
    rig.tell(media::ClipEvent{rig.all<kiosk::PlayClip>().back().play, kind, "it is damaged"});
    CHECK(rig.all<store::CountPlay>().size() == before + (kind == Kind::Ended ? 1 : 0));
    CHECK(std::ranges::count_if(rig.all<kiosk::Report>(), [](const kiosk::Report& report) {
              return std::holds_alternative<kiosk::ClipFault>(report);
          }) == (kind == Kind::Ended ? 0 : 1));
}

TEST_CASE("an item's label shows as it starts and in a pause, and otherwise leaves the picture alone")
{
    KioskRig rig("codes: {A: {play: a.mp4, label: Moon rock}, PAUSE: {command: pause}}");
    rig.showCard("A");
    rig.clip().picture = Picture{};
    rig.wait(1s);
    CHECK(rig.says("Moon rock"));
    rig.wait(4s);
    CHECK_FALSE(rig.says("Moon rock"));
    rig.showCard("PAUSE");
    CHECK(rig.says("Moon rock"));
}
