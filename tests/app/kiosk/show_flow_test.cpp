#include "tests/app/kiosk/kiosk_rig.h"
#include "tests/support/catch.h"

using namespace curio;
using test::KioskRig;

namespace {

constexpr std::string_view museum = R"(
intro: intro.mp4
idle: [idle-1.mp4, idle-2.mp4]
unknown: sorry.mp4
codes:
  A: a.mp4
  B: b.mp4
  PLAY: {game: breakout}
  RESET: {command: reset}
  STOP: {command: stop}
  PAUSE: {command: pause}
  MUTE: {command: mute}
  LOUDER: {command: volume-up}
  BEST: {command: scores}
)";

std::string museumWith(std::string_view line)
{
    return std::string(museum) + std::string(line);
}

} // namespace

TEST_CASE("the intro plays once, then the idle clips in turn")
{
    KioskRig rig(museum);
    for (const char* clip : {"intro.mp4", "idle-1.mp4", "idle-2.mp4", "idle-1.mp4"}) {
        CHECK(rig.lastClip() == clip);
        rig.endClip();
    }
}

TEST_CASE("a listed code plays its clip, which is counted, and idle follows")
{
    KioskRig rig(museum);
    rig.showCard("A");
    CHECK(rig.lastClip() == "a.mp4");
    rig.endClip();
    CHECK(rig.screen() == "idle");
    const auto counts = rig.all<store::CountPlay>();
    REQUIRE(counts.size() == 2);
    CHECK((counts[1].name == "A" && counts[1].finished));
}

TEST_CASE("a foreign code acts only at idle, and its text goes nowhere")
{
    KioskRig rig(museum);
    rig.showCard("a ticket");
    CHECK(rig.screen() == "intro");
    rig.endClip();
    rig.showCard("a ticket");
    CHECK(rig.lastClip() == "sorry.mp4");
    for (const auto& code : rig.all<kiosk::CodeAccepted>())
        CHECK(!code.text);
}

TEST_CASE("during an item's clip, a listed code does what while_playing says")
{
    const auto [rule, during, afterwards] =
        GENERATE(table<std::string, std::string, std::string>({{"interrupt", "b.mp4", "idle-1.mp4"},
                                                               {"queue", "a.mp4", "b.mp4"},
                                                               {"ignore", "a.mp4", "idle-1.mp4"}}));
    KioskRig rig(museumWith("while_playing: " + rule));
    rig.showCard("A");
    rig.showCard("B");
    CHECK(rig.lastClip() == during);
    rig.endClip();
    CHECK(rig.lastClip() == afterwards);
}

TEST_CASE("a command acts whatever while_playing says")
{
    KioskRig rig(museumWith("while_playing: ignore"));
    rig.showCard("A");
    rig.showCard("RESET");
    CHECK(rig.screen() == "intro");
    rig.showCard("STOP");
    CHECK(rig.screen() == "idle");
    rig.showCard("BEST");
    CHECK(rig.screen() == "scores");
    CHECK(rig.waitFor("idle"));
}

TEST_CASE("the late end of one clip does not stop its successor")
{
    KioskRig rig(museum);
    const media::PlayId intro = rig.all<kiosk::PlayClip>().front().play;
    rig.showCard("A");
    rig.tell(media::ClipEvent{intro});
    CHECK(rig.screen() == "item");
}

TEST_CASE("broken idle clips are not hammered")
{
    KioskRig rig("idle: [idle-1.mp4, idle-2.mp4]");
    rig.endClip(media::ClipEvent::Kind::Failed);
    rig.endClip(media::ClipEvent::Kind::Failed);
    rig.wait(30s);
    CHECK(rig.all<kiosk::PlayClip>().size() == 2);
    CHECK(rig.all<kiosk::ClipFault>().size() == 2);
    CHECK(rig.says("Curio"));
}

TEST_CASE("a visitor cannot leave the kiosk paused, muted or loud")
{
    kiosk::Setup setup;
    setup.settings.volume = 0.5;
    KioskRig rig(museum, setup);
    rig.showCard("A");
    rig.showCard("LOUDER");
    CHECK(rig.all<kiosk::SetVolume>().back().volume > 0.5);
    rig.showCard("MUTE");
    rig.showCard("PAUSE");
    CHECK(rig.all<kiosk::SetVolume>().back().volume == 0);
    CHECK(rig.all<kiosk::PauseClip>().back().paused);
    CHECK(rig.waitFor("idle", setup.settings.pauseTimeout + 1s));
    CHECK(rig.all<kiosk::SetVolume>().back().volume == 0.5);
}

TEST_CASE("a code that is seen but not read gets advice, unless it stays there like a poster")
{
    KioskRig rig("codes: {A: a.mp4}");
    const auto glimpseFor = [&rig](Seconds duration) {
        for (const Instant end = rig.now() + duration; rig.now() < end; rig.wait(100ms))
            rig.tell(vision::CodeObservation{
                rig.now(),
                {640, 480},
                {},
                {{{{{10, 10}, {40, 10}, {40, 40}, {10, 40}}}, vision::Hint::Closer}}});
    };
    glimpseFor(100ms);
    CHECK(!rig.says("closer"));
    glimpseFor(1s);
    CHECK(rig.says("closer"));
    glimpseFor(30s);
    CHECK(!rig.says("closer"));
}

TEST_CASE("a code that is partly out of the picture gets the advice to move it into view")
{
    KioskRig rig("codes: {A: a.mp4}");
    const vision::UnreadCode cutOff{{{{-60, 10}, {60, 10}, {60, 130}, {-60, 130}}},
                                    vision::Hint::MoveIntoView};
    for (int frame = 0; frame < 10; ++frame, rig.wait(100ms))
        rig.tell(vision::CodeObservation{rig.now(), {640, 480}, {}, {cutOff}});
    CHECK(rig.says("Move it into view"));
}

TEST_CASE("now and then an idle kiosk with games invites play and shows the best scores")
{
    const bool withGames = GENERATE(true, false);
    KioskRig rig(withGames ? "idle: idle-1.mp4" : "idle: idle-1.mp4\ngames: []");
    rig.tell(store::ScoreBook{"2030-01-02", {{{"breakout", "adaptive"}, "ZOE", 480, "2029-05-05"}}});
    int invitingSeconds = 0;
    for (int second = 0; second < 120; ++second, rig.wait(1s))
        invitingSeconds += rig.says("Play Breakout!") && rig.says("ZOE") ? 1 : 0;
    CHECK((withGames ? invitingSeconds > 15 && invitingSeconds < 40 : invitingSeconds == 0));
    CHECK(rig.all<kiosk::PlayClip>().size() == 1);
}

TEST_CASE("a saved map takes over without cutting a clip short, and what was queued still plays")
{
    KioskRig rig(museumWith("while_playing: queue"));
    rig.showCard("A");
    rig.showCard("B");
    for (int save = 0; save < 2; ++save)
        rig.saveMap("codes: {B: sorry.mp4, NEW: b.mp4}");
    rig.wait(1s);
    CHECK(rig.lastClip() == "a.mp4");
    rig.endClip();
    CHECK(rig.lastClip() == "sorry.mp4");
    rig.showCard("NEW");
    CHECK(rig.lastClip() == "b.mp4");
}

TEST_CASE("a saved map does not cut a game short, even if it drops the game")
{
    KioskRig rig(museum, {.firstGame = "breakout"});
    rig.followAdvice();
    REQUIRE(rig.waitFor("play"));
    rig.saveMap("games: []");
    rig.wait(5s);
    CHECK(rig.screen() == "play");
}

TEST_CASE("a save with any error is refused whole, and staff are told why")
{
    KioskRig rig(museum);
    rig.saveMap("codes:\n  A: b.mp4\n  B: gone.mp4\n");
    rig.showCard("A");
    CHECK(rig.lastClip() == "a.mp4");
    CHECK(!rig.all<kiosk::Reloaded>().at(0).ok);
    CHECK(rig.says("content.yaml:3:6"));
    rig.saveMap(museum);
    CHECK(!rig.says("content.yaml"));
}

TEST_CASE("a map that could not be read at the start opens as soon as it is mended")
{
    KioskRig rig("codes: [");
    rig.saveMap("\n\ncodes: {");
    CHECK(rig.screen() == "problem");
    rig.saveMap(museum);
    CHECK(rig.screen() == "intro");
}
