#include "tests/support/catch.h"
#include "tests/vision/ball/ball_scene.h"
#include "vision/ball/player_trackers.h"

using namespace curio;
using namespace curio::vision;
using test::BallScene;

namespace {

constexpr Colour seaGreen = rgb(0x1e9c46);
constexpr Colour blueGreen = rgb(0x20b490);

struct TwoPlayerRig {
    TwoPlayerRig(std::string_view first, std::string_view second)
        : trackers({*parseColour(first), *parseColour(second)}, {})
    {}

    BallObservation feed(const BallScene& scene)
    {
        frame.picture = scene.photo(static_cast<unsigned>(++frame.index));
        frame.capturedAt += 33ms;
        return trackers.track(frame);
    }

    PlayerTrackers trackers;
    Frame frame;
};

bool isAt(const std::optional<Ball>& ball, CameraPoint centre)
{
    return ball && distance(ball->centre, centre) < 5;
}

} // namespace

TEST_CASE("one ball steers one player, and the same one throughout", "[tracker]")
{
    const bool swapped = GENERATE(false, true);
    for (const double share : {0.0, 0.25, 0.45, 0.5, 0.55, 0.75, 1.0}) {
        CAPTURE(swapped, share);
        const Colour colour = mix(*parseColour("green"), *parseColour("turquoise"), share);
        TwoPlayerRig rig(swapped ? "turquoise" : "green", swapped ? "green" : "turquoise");
        std::array<int, 2> sightings{};
        constexpr int frames = 10;
        for (int frame = 0; frame < frames; ++frame) {
            const auto balls = rig.feed(BallScene().ball({100.0 + 40 * frame, 240}, 30, colour)).balls;
            for (std::size_t player = 0; player < sightings.size(); ++player)
                sightings[player] += balls[player].has_value();
        }
        CHECK(std::ranges::min(sightings) == 0);
        CHECK(std::ranges::max(sightings) == frames);
        if (std::abs(share - 0.5) > 0.2)
            CHECK(sightings[(share > 0.5) != swapped ? 1 : 0] == frames);
    }
}

TEST_CASE("two balls of near colours stay with their players as they pass, and as one leaves", "[tracker]")
{
    TwoPlayerRig rig("green", "turquoise");
    for (int frame = 0; frame < 45; ++frame) {
        CAPTURE(frame);
        const CameraPoint first{150.0 + 10 * frame, 220};
        const CameraPoint second{500.0 - 10 * frame, 265};
        const bool hasFirst = frame < 25;
        BallScene scene;
        if (hasFirst)
            scene.ball(first, 26, seaGreen);
        const auto balls = rig.feed(scene.ball(second, 36, blueGreen)).balls;
        CHECK((hasFirst ? isAt(balls[0], first) : !balls[0]));
        CHECK(isAt(balls[1], second));
    }
}

TEST_CASE("two players with balls of one colour get one each", "[tracker]")
{
    TwoPlayerRig rig("blue", "blue");
    const BallScene one = BallScene().ball({150, 240}, 30, *parseColour("blue"));
    rig.feed(one);
    CHECK_FALSE(rig.feed(one).balls[1]);
    const auto balls = rig.feed(BallScene(one).ball({450, 240}, 30, *parseColour("blue"))).balls;
    CHECK((isAt(balls[0], {150, 240}) && isAt(balls[1], {450, 240})));
}

TEST_CASE("the second player's ball can be calibrated, and the first's is left alone", "[tracker]")
{
    using enum CalibrationStep::Step;
    TwoPlayerRig rig("pink", "yellow");
    const BallScene scene =
        BallScene().ball({100, 100}, 30, *parseColour("pink")).ball({320, 240}, 30, blueGreen);
    rig.trackers.calibrate({.step = Look, .player = 1});
    const RingInspection ring = rig.feed(scene).ring.value();
    CHECK_FALSE(ring.trouble);
    rig.trackers.calibrate({Try, ring.ball.value(), 1});
    rig.trackers.calibrate({.step = Keep, .player = 1});
    rig.trackers.calibrate({Drop});
    const auto balls = rig.feed(scene).balls;
    CHECK((isAt(balls[0], {100, 100}) && isAt(balls[1], {320, 240})));
}
