#include "tests/support/catch.h"
#include "tests/vision/ball_stage.h"
#include "vision/ball/ring_view.h"
#include "vision/ball/shade.h"
#include "vision/ball_watch.h"

using namespace curio;
using namespace curio::vision;
using test::Stage;
using Trouble = RingView::Trouble;

namespace {

constexpr Colour toyBlue = rgb(0x2050d0);
constexpr Colour toyPink = rgb(0xe83c96);
constexpr Colour staffSkin = rgb(0xd8a07c);

/// Someone with their face in the ring.
Stage staffIn(Colour top = rgb(0x50585c), PixelSize size = {640, 480})
{
    return Stage(size).person({size.width / 2.0 - 40, size.height / 2.0 - 50}, 45, staffSkin, top);
}

bool hasHueOf(std::optional<Colour> seen, Colour toy)
{
    return seen && std::abs(hueTurn(shadeOf(*seen, YuvMatrix::Jpeg), shadeOf(toy, YuvMatrix::Jpeg))) < 0.1;
}

} // namespace

TEST_CASE("a bright ball of any colour and size is learnt in the ring, with no warning", "[tracker]")
{
    for (const char* name : {"pink", "red", "orange", "yellow", "green", "turquoise", "blue", "purple"})
        for (const double radius : {14, 40, 115}) {
            CAPTURE(name, radius);
            const Colour toy = *parseColour(name);
            Stage stage = staffIn().ball({350, 250}, radius, toy);
            if (radius > 20)
                stage.hands({350, 250}, radius, staffSkin);
            const RingView view = viewRing(stage.photo());
            CHECK(hasHueOf(view.ball, toy));
            CHECK_FALSE(view.trouble);
        }
}

TEST_CASE("a face, a box or a ball outside the ring is not learnt", "[tracker]")
{
    CHECK_FALSE(viewRing(staffIn().photo()).ball);
    CHECK_FALSE(viewRing(Stage().box({320, 240}, {70, 35}, toyBlue).photo()).ball);
    CHECK_FALSE(viewRing(Stage().ball({480, 240}, 30, toyBlue).photo()).ball);
}

TEST_CASE("the ring tells what is wrong, and which colour would do better", "[tracker]")
{
    const auto viewOf = [](Stage stage, Colour toy) {
        return viewRing(stage.ball({350, 200}, 34, toy).photo());
    };
    CHECK(viewOf(staffIn(), rgb(0xb0c4e8)).trouble == Trouble::DullBall);
    CHECK(viewOf(staffIn(), rgb(0xf0f0f0)).trouble == Trouble::DullBall);
    CHECK(viewOf(staffIn(toyPink), rgb(0xf0f0f0)).betterColour == "green");
    CHECK(viewRing(staffIn().ball({350, 200}, 34, toyBlue).light(0.15, 0.15, 0.15).photo()).trouble ==
          Trouble::DarkRoom);

    const RingView crowded = viewOf(staffIn(toyPink).box({560, 240}, {70, 200}, rgb(0x50b43c)), toyPink);
    CHECK(crowded.trouble == Trouble::CommonColour);
    CHECK(crowded.betterColour == "blue");

    const RingView twin = viewRing(staffIn().ball({350, 200}, 34, toyPink).photo(), std::array{toyPink});
    CHECK(twin.trouble == Trouble::CommonColour);
    CHECK(twin.betterColour == "green");
}

TEST_CASE("odd pictures show nothing in the ring", "[tracker]")
{
    for (const PixelSize size : {PixelSize{1, 1}, {33, 33}, {35, 2001}, {2001, 35}, {3841, 2161}})
        for (const Colour wall : {rgb(0), toyPink}) {
            CAPTURE(size.width, size.height);
            BallWatch watch({toyPink}, {});
            watch.calibrate({CalibrationStep::Step::Look});
            const Frame frame{Stage(size, wall).photo()};
            CHECK_FALSE(watch.track(frame).ring.value().ball);
            CHECK(watch.lessonFrame(frame).value().picture.size == size);
        }
}

TEST_CASE("a ball on trial is followed and picked out in colour, and lasts only if it is kept", "[tracker]")
{
    const Picture both = Stage().ball({100, 100}, 30, toyPink).ball({320, 240}, 30, toyBlue).photo();
    BallWatch watch({toyPink}, {});
    Frame frame{both};
    const auto follows = [&](double x) {
        frame.capturedAt += 33ms;
        const auto ball = watch.track(frame).balls.front();
        return ball && std::abs(ball->centre.x - x) < 3;
    };
    REQUIRE(follows(100));
    CHECK_FALSE(watch.lessonFrame(frame));

    watch.calibrate({CalibrationStep::Step::Look});
    watch.calibrate({CalibrationStep::Step::Try, watch.track(frame).ring.value().ball.value()});
    CHECK(follows(320));
    const Picture shown = watch.lessonFrame(frame).value().picture;
    CHECK(shadeAt(shown, {325, 245}).saturation() == shadeAt(both, {325, 245}).saturation());
    CHECK(shadeAt(shown, {105, 105}).saturation() == 0);

    const bool kept = GENERATE(false, true);
    if (kept)
        watch.calibrate({CalibrationStep::Step::Keep});
    watch.calibrate({CalibrationStep::Step::Drop});
    CHECK(follows(kept ? 320 : 100));
    CHECK_FALSE(watch.lessonFrame(frame));
}
