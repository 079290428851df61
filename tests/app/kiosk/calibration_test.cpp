#include "app/kiosk/screens/staff/calibration_record.h"
#include "tests/app/kiosk/kiosk_rig.h"
#include "tests/support/catch.h"

using namespace curio;
using kiosk::CalibrationRecord;
using vision::CalibrationStep;
using vision::RingInspection;

namespace {

constexpr Colour newBall = rgb(0x2050d0);

struct CalibrationRig : test::KioskRig {
    explicit CalibrationRig(kiosk::Setup setup = {})
        : KioskRig("codes: {SET-UP: {command: calibrate}, STOP: {command: stop}, A: a.mp4}", std::move(setup))
    {
        showCard("SET-UP");
    }

    void holdInRing(const RingInspection& view, Seconds duration)
    {
        for (const Instant end = now() + duration; now() < end; wait(100ms))
            tell(vision::BallObservation{now(), now(), {640, 480}, {}, view});
    }

    void holdAt(std::initializer_list<MirrorPoint> places)
    {
        for (const MirrorPoint at : places) {
            holdBall(at);
            wait(1500ms);
        }
    }

    std::vector<CalibrationStep::Step> lessonSteps() const
    {
        std::vector<CalibrationStep::Step> steps;
        std::ranges::transform(all<CalibrationStep>(), std::back_inserter(steps), &CalibrationStep::step);
        return steps;
    }
};

kiosk::Setup forTwoPlayers(std::optional<Colour> calibratedSecondBall = {})
{
    kiosk::Setup setup{.ballColours = {*parseColour("green"), *parseColour("turquoise")},
                       .calibratedSecondBall = calibratedSecondBall};
    setup.settings.secondBall = parseColour("turquoise");
    return setup;
}

} // namespace

TEST_CASE("a calibration learns the colour in the ring, then the reach, and saves them", "[calibration]")
{
    using enum CalibrationStep::Step;
    CalibrationRig rig;
    REQUIRE(rig.says("in the ring"));
    rig.holdInRing({newBall}, 2500ms);
    REQUIRE(rig.says("left"));
    rig.holdAt({{0.45, 0.5}, {0.8, 0.5}});
    CHECK(rig.says("left"));
    rig.holdAt({{0.3, 0.5}, {0.9, 0.6}, {0.5, 0.1}});
    CHECK(rig.all<store::SetValue>().empty());
    rig.holdAt({{0.4, 0.7}});
    CHECK(rig.says("All set"));
    REQUIRE(rig.waitFor("idle"));

    CHECK(rig.lessonSteps() == std::vector{Look, Try, Keep, Drop});
    CHECK(rig.all<CalibrationStep>()[1].colour == newBall);
    const auto saved = CalibrationRecord::parse(rig.all<store::SetValue>().at(0).value).value();
    CHECK(saved.ball == newBall);
    CHECK(distance(saved.reach.topLeft, {0.32, 0.12}) < 0.002);
    CHECK(distance(saved.reach.bottomRight, {0.88, 0.68}) < 0.002);
}

TEST_CASE("a calibration that is left or stopped changes nothing", "[calibration]")
{
    using enum CalibrationStep::Step;
    CalibrationRig rig;
    rig.holdInRing({newBall}, 2500ms);
    rig.holdAt({{0.3, 0.5}, {0.9, 0.6}});
    rig.putBallAway();
    rig.showCard("A");
    CHECK(rig.screen() == "calibrate");
    CHECK(rig.says("Hold up the ball"));
    if (GENERATE(false, true))
        rig.showCard("STOP");
    REQUIRE(rig.waitFor("idle", 45s));
    CHECK(rig.lessonSteps() == std::vector{Look, Try, Drop});
    CHECK(rig.all<store::SetValue>().empty());
}

TEST_CASE("a calibration warns, suggests, and leaves time to swap the ball", "[calibration]")
{
    using enum RingInspection::Trouble;
    CalibrationRig rig;
    rig.holdInRing({{}, DullBall, "pink"}, 3s);
    CHECK_FALSE(rig.says("Try"));
    rig.holdInRing({{}, DullBall, "pink"}, 3s);
    CHECK(rig.says("No brightly coloured ball"));
    rig.holdInRing({rgb(0xb0c4e8), DullBall, "pink"}, 4s);
    CHECK((rig.says("too dull") && rig.says("bright pink")));
    rig.holdInRing({newBall, DarkRoom, "pink"}, 4s);
    CHECK((rig.says("too dark") && rig.says("more light")));
    for (const std::string_view better : vision::suggestedColours) {
        rig.holdInRing({newBall}, 700ms);
        rig.holdInRing({newBall, CommonColour, better}, 1s);
        CHECK((rig.says("a lot of this colour") && rig.says(better)));
    }
    rig.holdInRing({newBall, CommonColour, "green"}, 7s);
    CHECK(rig.says("left"));
}

TEST_CASE("a ball that passes through the ring, or is swapped there, is not learnt", "[calibration]")
{
    CalibrationRig rig;
    for (int turn = 0; turn < 3; ++turn) {
        rig.holdInRing({newBall}, 1200ms);
        rig.holdInRing({rgb(0xe83c96)}, 1200ms);
        rig.holdInRing({}, 600ms);
    }
    CHECK(rig.says("in the ring"));
}

TEST_CASE("with two players, a calibration goes on to the second ball, which cannot be the first",
          "[calibration]")
{
    using enum CalibrationStep::Step;
    constexpr Colour green = rgb(0x1e8c46);
    constexpr Colour turquoise = rgb(0x30d0c0);
    CalibrationRig rig(forTwoPlayers());
    rig.holdInRing({green}, 2500ms);
    rig.holdAt({{0.3, 0.5}, {0.9, 0.6}, {0.5, 0.1}, {0.4, 0.7}});
    rig.putBallAway();
    rig.holdInRing({green, RingInspection::Trouble::CommonColour, "pink"}, 9s);
    CHECK((rig.says("second ball") && !rig.says("a lot of this colour")));
    rig.holdInRing({turquoise}, 2500ms);
    CHECK(rig.says("All set"));

    REQUIRE(rig.lessonSteps() == std::vector{Look, Try, Keep, Look, Try, Keep});
    const auto steps = rig.all<CalibrationStep>();
    for (std::size_t i = 0; i < steps.size(); ++i)
        CHECK(steps[i].player == i / 3);
    CHECK(steps[4].colour == turquoise);
    const auto saved = CalibrationRecord::parse(rig.all<store::SetValue>().back().value).value();
    CHECK(saved.ball == green);
    CHECK(saved.secondBall == turquoise);
    CHECK(saved.secondBallSetting == parseColour("turquoise"));
}

TEST_CASE("a calibration that is left at the second ball saves the first, and the second stays as it was",
          "[calibration]")
{
    constexpr Colour earlier = rgb(0x30d0c0);
    CalibrationRig rig(forTwoPlayers(earlier));
    rig.holdInRing({newBall}, 2500ms);
    rig.holdAt({{0.3, 0.5}, {0.9, 0.6}, {0.5, 0.1}, {0.4, 0.7}});
    rig.putBallAway();
    REQUIRE(rig.waitFor("idle", 45s));
    const auto saved = CalibrationRecord::parse(rig.all<store::SetValue>().at(0).value).value();
    CHECK(saved.ball == newBall);
    CHECK(saved.secondBall == earlier);
}

TEST_CASE("a record of one ball reads and writes as it did in 0.1.0", "[calibration]")
{
    const std::string text = "0.320 0.880 0.120 0.680 #2050d0 none";
    const CalibrationRecord record = CalibrationRecord::parse(text).value();
    CHECK(record.ball == newBall);
    CHECK_FALSE(record.secondBall);
    CHECK(record.toRemember().value == text);
}

TEST_CASE("a damaged calibration record is ignored", "[calibration]")
{
    for (const char* text :
         {"", "pink", "0.2 0.8 0.2", "0.8 0.2 0.2 0.8 #102030 none", "0.5 0.5 0.2 0.8 none none",
          "nan 0.8 0.2 0.8 none none", "-3 0.8 0.2 1e99 none none"})
        CHECK_FALSE(CalibrationRecord::parse(text));
}
