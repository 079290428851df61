#include "app/display/input/input.h"
#include "common/handle.h"
#include "tests/app/kiosk/kiosk_rig.h"
#include "tests/support/catch.h"
#include "ui/easing.h"

#include <SDL.h>

using namespace curio;
using test::KioskRig;

namespace {

constexpr std::string_view allGames = "games: [drive, parking, breakout]\ncodes: {AGAIN: {command: restart}}";

void openChooser(KioskRig& rig)
{
    rig.holdBall({0.1, 0.5});
    rig.wait(300ms);
    rig.holdBall({0.5, 0.5});
    REQUIRE(rig.waitFor("chooser"));
}

void tap(KioskRig& rig, PadState state)
{
    for (const PadState& next : {state, PadState{}}) {
        rig.tell(next);
        rig.wait(60ms);
    }
}

std::string gameOf(const KioskRig& rig)
{
    return rig.all<kiosk::GameEvent>().back().game;
}

/// The state after whatever a device has just done.
PadState polled(display::Input& input)
{
    PadState state;
    for (int pass = 0; pass < 2; ++pass)
        for (const display::InputEvent& event : input.poll())
            if (const auto* pad = std::get_if<PadState>(&event))
                state = *pad;
    return state;
}

} // namespace

TEST_CASE("with several games the ball opens a chooser, in which breakout comes first")
{
    const auto [spot, game] = GENERATE(table<Point, std::string>({{Point{220, 180}, "breakout"},
                                                                  {Point{640, 180}, "parking"},
                                                                  {Point{1060, 180}, "drive"},
                                                                  {Point{640, 360}, "breakout"}}));
    KioskRig rig(allGames);
    openChooser(rig);
    rig.holdBallOver(spot);
    REQUIRE(rig.waitFor("title", 11s));
    rig.followAdvice();
    REQUIRE(rig.waitFor("play"));
    CHECK(gameOf(rig) == game);
}

TEST_CASE("a chooser that is walked away from returns to idle")
{
    KioskRig rig(allGames);
    openChooser(rig);
    rig.putBallAway();
    CHECK(rig.waitFor("idle", 11s));
}

TEST_CASE("a failed attempt at parking offers another, and a card restarts one")
{
    KioskRig rig(allGames, {.firstGame = "parking"});
    rig.ballAt = [&rig] { return MirrorPoint{0.5 + 0.1 * ui::wave(rig.now().time_since_epoch(), 3s), 0.5}; };
    REQUIRE(rig.waitFor("play"));
    rig.showCard("AGAIN");
    CHECK(rig.screen() == "countdown");
    REQUIRE(rig.waitFor("result", 170s));
    CHECK(rig.says("Not in the bay"));
    CHECK(rig.waitFor("courses"));
    CHECK(rig.waitFor("idle", 11s));
}

TEST_CASE("each track has a board of lap times, the engine note rises, and the ghost outlasts its race")
{
    KioskRig rig("games: {drive: {laps: 1}}\ncodes: {GO: {game: drive}}", {.firstGame = "drive"});
    rig.followAdvice();
    REQUIRE(rig.waitFor("result", 45s));
    const store::Score score = rig.all<store::SaveScore>().at(0).score;
    CHECK(score.board == games::Board{"drive", "meadow", games::Board::Ranking::LeastTime});
    CHECK(rig.says(score.board.format(score.value)));
    const std::vector<Hum> hums = rig.all<Hum>();
    CHECK(hums.at(90).bend > hums.at(10).bend + 10);

    const auto trianglesAfterAWait = [](KioskRig& racer) {
        racer.followAdvice();
        REQUIRE(racer.waitFor("countdown"));
        racer.holdBall({0.5, 0.5});
        racer.wait(6s);
        return std::get<ui::Scenery>(racer.kiosk().draw().items.at(0).shape).triangles->size();
    };
    KioskRig fresh("", {.firstGame = "drive"});
    rig.showCard("GO");
    CHECK(trianglesAfterAWait(rig) > trianglesAfterAWait(fresh));
}

TEST_CASE("the driving games come out the same at any frame rate")
{
    const auto game = GENERATE(as<std::string>(), "parking", "drive");
    const auto engineAt = [&game](double framesPerSecond) {
        KioskRig rig("", {.firstGame = game}, framesPerSecond);
        rig.ballAt = [&rig] {
            return MirrorPoint{0.5 + 0.2 * ui::wave(rig.now().time_since_epoch(), 2300ms), 0.25};
        };
        rig.wait(20s - 1ms);
        std::vector<double> trace;
        for (const Hum& hum : rig.all<Hum>())
            trace.push_back(hum.bend);
        for (const kiosk::PlayEffect& effect : rig.all<kiosk::PlayEffect>())
            trace.push_back(effect.pan);
        return trace;
    };
    CHECK(engineAt(60).size() > 50);
    CHECK(engineAt(30) == engineAt(60));
    CHECK(engineAt(144) == engineAt(60));
}

TEST_CASE("with no ball, a pad chooses, drives, pauses and enters initials")
{
    KioskRig rig("games: [breakout, parking]");
    rig.wait(1s);
    tap(rig, {.action = true});
    REQUIRE(rig.screen() == "chooser");
    tap(rig, {.right = 1});
    tap(rig, {.action = true});
    REQUIRE(rig.waitFor("courses"));
    rig.wait(100ms);
    tap(rig, {.action = true});
    REQUIRE(rig.waitFor("play"));
    CHECK(gameOf(rig) == "parking");
    tap(rig, {.pause = true});
    CHECK(!rig.waitFor("play", 3s));
    tap(rig, {.pause = true});
    REQUIRE(rig.waitFor("play", 2s));

    const kiosk::Reach reach;
    for (int frame = 0; rig.screen() == "play" && frame < 2000; ++frame, rig.wait(20ms)) {
        const games::Steer wanted = reach.steerAt(rig.kiosk().autopilotTarget().value());
        rig.tell(PadState{2 * wanted.x - 1, 2 * wanted.y - 1});
    }
    CHECK(rig.says("Parked!"));
    rig.tell(PadState{});
    REQUIRE(rig.waitFor("initials"));
    rig.wait(3s); // resting presses nothing
    const PadState press{.action = true};
    const PadState right{.right = 1};
    for (const PadState& state : {press, press, right, PadState{.down = 1}, press, right, right, press})
        tap(rig, state);
    CHECK(rig.all<store::NameScore>().at(0).name == "CZA");
}

TEST_CASE("in breakout a key moves the paddle, which stays where it is left")
{
    KioskRig rig("", {.firstGame = "breakout"});
    rig.tell(PadState{.right = -1});
    rig.wait(200ms);
    rig.tell(PadState{});
    REQUIRE(rig.waitFor("play"));
    CHECK(rig.all<kiosk::Steered>().back().steer.value().x == Approx(0.24).margin(0.03));
}

TEST_CASE("a gamepad or a wheel works from when it is plugged in until it is pulled")
{
    display::Input input;
    input.openControllers();
    const bool wheel = GENERATE(false, true);
    const int index = SDL_JoystickAttachVirtual(
        wheel ? SDL_JOYSTICK_TYPE_WHEEL : SDL_JOYSTICK_TYPE_GAMECONTROLLER, wheel ? 3 : 6, wheel ? 4 : 15, 0);
    REQUIRE(index >= 0);
    const Handle<SDL_Joystick, SDL_JoystickClose> device(SDL_JoystickOpen(index));
    const int throttle = wheel ? 1 : SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    const int brake = wheel ? 2 : SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    for (const int pedal : {throttle, brake})
        SDL_JoystickSetVirtualAxis(device.get(), pedal, -32768);
    CHECK(polled(input) == PadState{});

    SDL_JoystickSetVirtualAxis(device.get(), 0, -32767);
    SDL_JoystickSetVirtualAxis(device.get(), throttle, 32767);
    SDL_JoystickSetVirtualButton(device.get(), 0, 1);
    CHECK(polled(input) == PadState{.right = -1, .down = -1, .action = true});

    SDL_JoystickDetachVirtual(index);
    const std::vector<display::InputEvent> events = input.poll();
    REQUIRE(!events.empty());
    CHECK(std::get<PadState>(events.back()) == PadState{});
}
