#include "activities/hunt/hunt.h"
#include "tests/app/kiosk/screen_inspector.h"
#include "tests/support/catch.h"

using namespace curio;
using test::KioskRig;

namespace {

constexpr std::string_view twoItems = R"(
codes:
  A: {play: a.mp4, label: Miner's lamp}
  'B "2"': {play: b.mp4, label: Pick}
  RESET: {command: reset}
  STOP: {command: stop}
  PLAY: {game: breakout}
)";
constexpr const char* second = "B \"2\"";

std::string mapWith(std::string_view more)
{
    return std::string(twoItems) + std::string(more);
}

kiosk::Setup afterPowerCut(const KioskRig& rig)
{
    return {.savedFinds = rig.all<store::SetValue>().back().value};
}

void watch(KioskRig& rig, const std::string& code)
{
    rig.showCard(code);
    REQUIRE(rig.waitFor("item"));
    rig.endClip();
}

/// Everywhere in the picture.
void wave(KioskRig& rig, Seconds duration)
{
    std::vector<CameraPoint> points(768);
    for (int cell = 0; CameraPoint & point : points) {
        point = {20. * (cell % 32), 20. * std::floor(cell / 32.)};
        ++cell;
    }
    for (const Instant end = rig.now() + duration; rig.now() < end; rig.wait(100ms))
        rig.tell(vision::MotionObservation{rig.now(), {640, 480}, points});
}

} // namespace

TEST_CASE("the finale plays once every item has been shown, across a power cut, and then starts afresh")
{
    const std::string map = mapWith("finale: intro.mp4");
    KioskRig before(map);
    watch(before, second);
    watch(before, second);
    CHECK(before.screen() == "idle");

    KioskRig rig(map, afterPowerCut(before));
    watch(rig, "A");
    CHECK(rig.screen() == "finale");
    CHECK(rig.all<kiosk::PlayClip>().back().role == kiosk::Role::Finale);
    rig.endClip();
    watch(rig, "A");
    CHECK(rig.screen() == "idle");
    rig.showCard("RESET");
    KioskRig afresh(map, afterPowerCut(rig));
    watch(afresh, second);
    CHECK(afresh.screen() == "idle");
}

TEST_CASE("a hunt lasts through its items and foreign codes, is counted, and ends on its own finale")
{
    KioskRig rig(mapWith("hunts: {mine: {find: all, finale: intro.mp4}}"));
    rig.showCard("HUNT-MINE");
    rig.showCard("foreign");
    REQUIRE(rig.waitFor("activity"));
    rig.showCard("A");
    CHECK(rig.says("You found it!"));
    REQUIRE(rig.waitFor("item"));
    watch(rig, second); // while the first still plays
    REQUIRE(rig.waitFor("finale"));
    rig.endClip();
    CHECK(rig.screen() == "idle");
    CHECK(std::ranges::count(rig.all<store::CountPlay>(), "hunt", &store::CountPlay::kind) == 2);
}

TEST_CASE("a hunt waits for a child to fetch something, and then clears unless it remembers")
{
    const bool always = GENERATE(false, true);
    KioskRig rig(mapWith(always ? "hunts: {mine: {remember: always}}" : "hunts: {mine: }"), {}, 4);
    rig.showCard("HUNT-MINE");
    watch(rig, "A");
    rig.wait(activities::hunt::fetchingTime - 5s);
    CHECK(rig.says("Still there?"));
    REQUIRE(rig.waitFor("idle", 6s));
    rig.showCard("HUNT-MINE");
    CHECK(rig.all<kiosk::ActivityEvent>().back().report.numbers.front().second == (always ? 1 : 0));
}

TEST_CASE("stop, reset and a game each end an activity, and a reload does not")
{
    KioskRig rig(mapWith("quizzes: {things: }"));
    for (const char* card : {"STOP", "RESET", "PLAY"}) {
        rig.showCard("QUIZ-THINGS");
        rig.saveMap(mapWith("title: New\nquizzes: {things: {length: 1}}"));
        CHECK(rig.screen() == "activity");
        rig.showCard(card);
        CHECK(rig.waitFor("idle", 2min));
    }
}

TEST_CASE("a quiz names a wrong answer in the visitor's language, and its score goes on a board")
{
    KioskRig rig(R"(
languages: [en, cy]
codes: {A: {play: a.mp4, label: {en: Lamp, cy: Llusern}}, B: b.mp4, CY: {language: cy}, Q: {quiz: q}}
quizzes: {q: {label: Mine quiz, questions: [{ask: {en: Dig with it, cy: Cloddio}, answer: B}]}})");
    rig.showCard("Q");
    CHECK(rig.says("Dig with it"));
    rig.showCard("CY");
    CHECK(rig.says("Cloddio"));
    rig.showCard("A");
    CHECK(rig.says("Llusern"));
    rig.showCard("B");
    rig.wait(3s);
    CHECK((rig.says("50") && rig.all<store::SaveScore>().size() == 1));
    REQUIRE(rig.waitFor("scores"));
    CHECK(rig.says("Mine quiz"));
    CHECK(rig.all<store::SaveScore>().at(0).score == store::Score{{"quiz", "q"}, "", 50, "2030-01-02"});
}

TEST_CASE("the ball offers hunts and quizzes beside the games")
{
    KioskRig rig(mapWith("hunts: {mine: {label: Down the mine}}\nquizzes: {things: }"));
    rig.holdBall({0.1, 0.5});
    rig.wait(1s);
    rig.holdBall({0.5, 0.5});
    REQUIRE(rig.waitFor("chooser"));
    CHECK(rig.says("Down the mine"));
    rig.holdBallOver({1050, 170});
    REQUIRE(rig.waitFor("activity", 5s));
    CHECK(rig.all<kiosk::ActivityEvent>().front().activity.kind == "quiz");
}

TEST_CASE("bubbles pop at movement only, and take the place of idle clips while it lasts")
{
    KioskRig rig(mapWith("theme: {mirror: large}\nidle: idle-1.mp4"));
    rig.wait(20s);
    CHECK(rig.all<kiosk::BubblePopped>().empty());
    CHECK_FALSE(rig.says("Wave"));
    wave(rig, 1s);
    CHECK(rig.all<kiosk::BubblePopped>().empty()); // not before it can have been noticed
    wave(rig, 1s);
    CHECK(rig.says("Can you find this?"));
    CHECK(rig.all<kiosk::PauseClip>().back().paused);
    const std::size_t popped = rig.all<kiosk::BubblePopped>().size();
    rig.wait(10s);
    CHECK(rig.all<kiosk::BubblePopped>().size() <= popped + 1);
    CHECK_FALSE(rig.all<kiosk::PauseClip>().back().paused);
    rig.showCard("A");
    CHECK_FALSE(rig.all<kiosk::WatchMotion>().back().on);
}

TEST_CASE("hunts, quizzes and the finale's row keep their words on the stage")
{
    test::ScreenInspector inspector(
        GENERATE(PixelSize{1280, 720}, PixelSize{1024, 768}, PixelSize{720, 1280}), "activity-");
    KioskRig rig(
        mapWith("finale: intro.mp4\nhunts: {mine: {find: [{code: A, clue: It lit the way underground}]}}\n"
                "quizzes: {things: {questions: [{ask: Show me what lit the way, answer: A}]}}"),
        inspector.setup());
    inspector.inspectNext(rig, "idle", 1s);
    rig.showCard("HUNT-MINE");
    inspector.inspectNext(rig, "activity", 1s);
    rig.showCard("A");
    inspector.inspectNext(rig, "activity", 500ms);
    inspector.inspectNext(rig, "item", 1s);
    rig.endClip();
    inspector.inspectNext(rig, "activity", 1s);
    rig.showCard("QUIZ-THINGS");
    rig.showCard(second);
    inspector.inspectNext(rig, "activity", 1s);
    rig.showCard("A");
    inspector.inspectNext(rig, "activity", 3s);
}
