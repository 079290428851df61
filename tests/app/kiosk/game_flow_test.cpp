#include "app/kiosk/input/start_ring.h"
#include "tests/app/kiosk/kiosk_rig.h"
#include "tests/support/catch.h"
#include "ui/easing.h"

using namespace curio;
using test::KioskRig;

namespace {

constexpr std::string_view arcade = R"(
games: {breakout: {levels: [[XX]], bonuses: no}}
codes: {A: a.mp4, PLAY: {game: breakout}, PAUSE: {command: pause}}
)";

// Where the name entry's buttons are on a 16:9 screen.
constexpr Point firstLetter{304, 436};
constexpr Point firstUp{304, 260};
constexpr Point okSpot{950, 436};

void winAndReachNameEntry(KioskRig& rig)
{
    rig.followAdvice();
    REQUIRE(rig.waitFor("result", 120s));
    rig.holdBallOver(firstLetter);
    REQUIRE(rig.waitFor("initials"));
    rig.wait(200ms);
}

} // namespace

TEST_CASE("a ball that enters the ring and stays for a second and a half starts the game")
{
    KioskRig rig(arcade);
    rig.holdBall({0.1, 0.5});
    rig.wait(300ms);
    rig.holdBall(kiosk::StartRing::centre);
    rig.wait(1400ms);
    CHECK(rig.screen() == "idle");
    rig.wait(200ms);
    CHECK(rig.screen() == "title");
    CHECK(rig.waitFor("countdown"));
    CHECK(rig.waitFor("play"));
}

TEST_CASE("a ball left lying in the ring starts nothing")
{
    KioskRig rig(arcade);
    rig.holdBall(kiosk::StartRing::centre);
    CHECK(!rig.waitFor("title"));
}

TEST_CASE("the paddle follows the ball as in a mirror, and reaches the walls well inside the picture")
{
    KioskRig rig(arcade, {.firstGame = "breakout"});
    for (const auto& [held, steered] : {std::pair{0.15, 0.0}, {0.5, 0.5}, {0.85, 1.0}}) {
        rig.holdBall({held, 0.5});
        rig.wait(300ms);
        CHECK(rig.all<kiosk::Steered>().back().steer.value().x == Approx(steered).margin(0.01));
    }
}

TEST_CASE("losing sight of the ball pauses, and an abandoned game returns to idle")
{
    KioskRig rig("games: {breakout: {lives: 9}}", {.firstGame = "breakout"});
    rig.followAdvice();
    REQUIRE(rig.waitFor("play"));
    rig.putBallAway();
    CHECK(rig.waitFor("paused", 1s));
    rig.holdBall({0.3, 0.5});
    CHECK(rig.waitFor("play", 2s));
    CHECK(!rig.waitFor("idle", 18s));
    CHECK(rig.waitFor("idle", 3s));
    CHECK(rig.all<kiosk::GameEvent>().back().phase == kiosk::GameEvent::Phase::Over);
}

TEST_CASE("in live play only commands act, and a pause card holds until it is shown again")
{
    KioskRig rig("codes: {A: a.mp4, PAUSE: {command: pause}}", {.firstGame = "breakout"});
    rig.followAdvice();
    REQUIRE(rig.waitFor("play"));
    rig.showCard("A");
    CHECK(rig.screen() == "play");
    rig.showCard("PAUSE");
    CHECK(!rig.waitFor("play", 5s));
    rig.showCard("PAUSE");
    CHECK(rig.waitFor("play", 2s));
}

TEST_CASE("the same inputs and seed give the same game at 30, 60 and 144 frames a second")
{
    const auto gameAt = [](double framesPerSecond, std::uint64_t seed) {
        KioskRig rig("games: {breakout: {lives: 9}}", {.seed = seed, .firstGame = "breakout"},
                     framesPerSecond);
        rig.ballAt = [&rig] {
            return MirrorPoint{0.5 + 0.3 * ui::wave(rig.now().time_since_epoch(), 1700ms), 0.5};
        };
        rig.wait(40s - 1ms);
        std::vector<double> pans; // where each bounce happened, to the last bit
        for (const kiosk::PlayEffect& effect : rig.all<kiosk::PlayEffect>())
            pans.push_back(effect.pan);
        return std::pair(pans, rig.all<kiosk::GameEvent>().back().score);
    };
    const auto game = gameAt(60, 7);
    CHECK(game.second > 0);
    CHECK(gameAt(30, 7) == game);
    CHECK(gameAt(144, 7) == game);
    CHECK(gameAt(60, 8) != game);
}

TEST_CASE("a top score is saved at once, named, and pointed out on the board")
{
    KioskRig rig(arcade, {.firstGame = "breakout"});
    winAndReachNameEntry(rig);
    CHECK(rig.all<store::SaveScore>().at(0).score.value == rig.all<kiosk::GameEvent>().back().score);
    rig.followAdvice();
    CHECK(rig.waitFor("scores", 15s));
    CHECK(rig.all<store::NameScore>().at(0).name == "BOT");
    CHECK(rig.says("BOT"));
    CHECK(rig.waitFor("idle"));
}

TEST_CASE("resting on an arrow repeats faster, so that the furthest letter takes under four seconds")
{
    KioskRig rig(arcade, {.firstGame = "breakout"});
    winAndReachNameEntry(rig);
    const std::size_t soundsBefore = rig.all<kiosk::PlayEffect>().size();
    const auto presses = [&] { return rig.all<kiosk::PlayEffect>().size() - soundsBefore; };
    rig.holdBallOver(firstUp);
    rig.wait(450ms);
    CHECK(presses() == 0);
    rig.wait(650ms);
    CHECK(presses() == 2);
    rig.wait(2500ms);
    CHECK(presses() >= 13);
}

TEST_CASE("a ball that is on OK as name entry opens does not press it")
{
    KioskRig rig(arcade, {.firstGame = "breakout"});
    rig.followAdvice();
    REQUIRE(rig.waitFor("result", 120s));
    rig.holdBallOver(okSpot);
    REQUIRE(rig.waitFor("initials"));
    CHECK(!rig.waitFor("scores", 5s));
}

TEST_CASE("rude initials are refused, and walking away still leaves the score")
{
    const auto rude = GENERATE(as<std::string>(), "rude_initials: [xyz, aaa]", "text: {alphabet: KLM}",
                               "text: {alphabet: ЖЗ}\nrude_initials: жжж");
    KioskRig rig(std::string(arcade) + rude, {.firstGame = "breakout"});
    winAndReachNameEntry(rig);
    rig.holdBallOver(okSpot);
    rig.wait(2s);
    CHECK(rig.says("other letters"));
    rig.putBallAway();
    CHECK(rig.waitFor("scores", 10s));
    CHECK(rig.all<store::SaveScore>().size() == 1);
    CHECK(rig.all<store::NameScore>().empty());
}

TEST_CASE("initials can be typed, in either case, and corrected")
{
    KioskRig rig(arcade, {.firstGame = "breakout"});
    winAndReachNameEntry(rig);
    rig.putBallAway();
    for (const std::string_view key :
         std::initializer_list<std::string_view>{"j", "x", Typed::backspace, "?", "O"})
        rig.tell(Typed{std::string(key)});
    CHECK(rig.waitFor("scores", 30s));
    CHECK(rig.all<store::NameScore>().at(0).name == "JO");
}

TEST_CASE("a score outside today's top ten goes straight to the board")
{
    const auto [day, next] =
        GENERATE(table<std::string, std::string>({{"2030-01-02", "scores"}, {"2030-01-01", "initials"}}));
    KioskRig rig(arcade, {.firstGame = "breakout"});
    rig.tell(store::ScoreBook{"2030-01-02",
                              std::vector(10, store::Score{{"breakout", "adaptive"}, "ACE", 9000, day})});
    rig.followAdvice();
    REQUIRE(rig.waitFor("result", 120s));
    rig.wait(7100ms);
    CHECK(rig.screen() == next);
}
