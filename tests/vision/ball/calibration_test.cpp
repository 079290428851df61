#include "tests/support/catch.h"
#include "tests/vision/ball/ball_scene.h"
#include "vision/ball/calibrate/feedback.h"
#include "vision/ball/colour/yuv_colour.h"
#include "vision/ball/player_trackers.h"

using namespace curio;
using namespace curio::vision;
using test::BallScene;
using Trouble = RingInspection::Trouble;

namespace {

constexpr Colour toyBlue = rgb(0x2050d0);
constexpr Colour toyPink = rgb(0xe83c96);
constexpr Colour staffSkin = rgb(0xd8a07c);

/// Someone with their face in the ring.
BallScene staffIn(Colour top = rgb(0x50585c), PixelSize size = {640, 480})
{
    return BallScene(size).person({size.width / 2.0 - 40, size.height / 2.0 - 50}, 45, staffSkin, top);
}

bool hasHueOf(std::optional<Colour> seen, Colour toy)
{
    return seen && std::abs(hueDifference(toYuv(*seen, YuvMatrix::Jpeg), toYuv(toy, YuvMatrix::Jpeg))) < 0.1;
}

} // namespace

TEST_CASE("a bright ball of any colour and size is learnt in the ring, with no warning", "[tracker]")
{
    for (const char* name : {"pink", "red", "orange", "yellow", "green", "turquoise", "blue", "purple"})
        for (const double radius : {14, 40, 115}) {
            CAPTURE(name, radius);
            const Colour toy = *parseColour(name);
            BallScene scene = staffIn().ball({350, 250}, radius, toy);
            if (radius > 20)
                scene.hands({350, 250}, radius, staffSkin);
            const RingInspection view = inspectRing(scene.photo());
            CHECK(hasHueOf(view.ball, toy));
            CHECK_FALSE(view.trouble);
        }
}

TEST_CASE("a face, a box or a ball outside the ring is not learnt", "[tracker]")
{
    CHECK_FALSE(inspectRing(staffIn().photo()).ball);
    CHECK_FALSE(inspectRing(BallScene().box({320, 240}, {70, 35}, toyBlue).photo()).ball);
    CHECK_FALSE(inspectRing(BallScene().ball({480, 240}, 30, toyBlue).photo()).ball);
}

TEST_CASE("calibration reports what is wrong, and which colour would do better", "[tracker]")
{
    const auto viewOf = [](BallScene scene, Colour toy) {
        return inspectRing(scene.ball({350, 200}, 34, toy).photo());
    };
    CHECK(viewOf(staffIn(), rgb(0xb0c4e8)).trouble == Trouble::DullBall);
    CHECK(viewOf(staffIn(), rgb(0xf0f0f0)).trouble == Trouble::DullBall);
    CHECK(viewOf(staffIn(toyPink), rgb(0xf0f0f0)).betterColour == "green");
    CHECK(inspectRing(staffIn().ball({350, 200}, 34, toyBlue).light(0.15, 0.15, 0.15).photo()).trouble ==
          Trouble::DarkRoom);

    const RingInspection crowded =
        viewOf(staffIn(toyPink).box({560, 240}, {70, 200}, rgb(0x50b43c)), toyPink);
    CHECK(crowded.trouble == Trouble::CommonColour);
    CHECK(crowded.betterColour == "blue");

    const RingInspection twin =
        inspectRing(staffIn().ball({350, 200}, 34, toyPink).photo(), std::array{toyPink});
    CHECK(twin.trouble == Trouble::CommonColour);
    CHECK(twin.betterColour == "green");
}

TEST_CASE("odd pictures show nothing in the ring", "[tracker]")
{
    for (const PixelSize size : {PixelSize{1, 1}, {33, 33}, {35, 2001}, {2001, 35}, {3841, 2161}})
        for (const Colour wall : {rgb(0), toyPink}) {
            CAPTURE(size.width, size.height);
            PlayerTrackers trackers({toyPink}, {});
            trackers.calibrate({CalibrationStep::Step::Look});
            const Frame frame{BallScene(size, wall).photo()};
            CHECK_FALSE(trackers.track(frame).ring.value().ball);
            CHECK(trackers.calibrationFrame(frame).value().picture.size == size);
        }
}

TEST_CASE("a colour being tried is tracked and highlighted, and lasts only if it is kept", "[tracker]")
{
    const Picture both = BallScene().ball({100, 100}, 30, toyPink).ball({320, 240}, 30, toyBlue).photo();
    PlayerTrackers trackers({toyPink}, {});
    Frame frame{both};
    const auto tracksAt = [&](double x) {
        frame.capturedAt += 33ms;
        const auto ball = trackers.track(frame).balls.front();
        return ball && std::abs(ball->centre.x - x) < 3;
    };
    REQUIRE(tracksAt(100));
    CHECK_FALSE(trackers.calibrationFrame(frame));

    trackers.calibrate({CalibrationStep::Step::Look});
    trackers.calibrate({CalibrationStep::Step::Try, trackers.track(frame).ring.value().ball.value()});
    CHECK(tracksAt(320));
    const Picture shown = trackers.calibrationFrame(frame).value().picture;
    CHECK(yuvAt(shown, {325, 245}).chroma() == yuvAt(both, {325, 245}).chroma());
    CHECK(yuvAt(shown, {105, 105}).chroma() == 0);

    const bool kept = GENERATE(false, true);
    if (kept)
        trackers.calibrate({CalibrationStep::Step::Keep});
    trackers.calibrate({CalibrationStep::Step::Drop});
    CHECK(tracksAt(kept ? 320 : 100));
    CHECK_FALSE(trackers.calibrationFrame(frame));
}
