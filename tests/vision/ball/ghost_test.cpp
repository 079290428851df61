// Things of the ball's colour that are not the ball.
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/vision/ball/ball_scene.h"
#include "vision/ball/tracker.h"
#include "vision/camera/file/file_reader.h"

#include <opencv2/core.hpp>

using namespace curio;
using namespace curio::vision;
using test::BallScene;

namespace {

constexpr Colour faceColour = rgb(0xb87868);
constexpr Colour lipColour = rgb(0xb03c4c);

/// A face from close by. `opening` is the gap between the lips, as a share of the mouth's height.
BallScene faceAt(CameraPoint mouth, double opening)
{
    constexpr CameraPoint halfSize{30, 25};
    BallScene scene({640, 480}, rgb(0x485058));
    scene.oval(mouth - CameraPoint{0, 70}, {115, 160}, faceColour).oval(mouth, halfSize, lipColour);
    return scene.oval(mouth, {0.9 * halfSize.x, opening * halfSize.y}, mix(lipColour, rgb(0), 0.6));
}

/// In how many frames, at 30 a second, a ball of the named colour is reported.
int sightingsIn(std::string_view colour, int frames, auto sceneAt)
{
    Tracker tracker(*parseColour(colour));
    int sightings = 0;
    for (int frame = 0; frame < frames; ++frame)
        sightings +=
            tracker.track(sceneAt(frame).photo(frame), Instant{100s} + frame * 1s / 30.0).has_value();
    return sightings;
}

} // namespace

TEST_CASE("the lips of someone who steps up from the side and talks are not a ball", "[tracker]")
{
    const auto* colour = GENERATE("pink", "red");
    const double warmth = GENERATE(-0.06, 0.0, 0.08);
    CAPTURE(colour, warmth);
    CHECK(sightingsIn(colour, 30, [warmth](int frame) {
              return faceAt({std::max(680.0 - 18 * frame, 320.0), 280}, 0.15 + 0.1 * (frame % 4))
                  .light(1, 1 - warmth, 1 - 2 * warmth);
          }) == 0);
}

TEST_CASE("a ball in front of the mouth is found, and its track does not stay on the lips", "[tracker]")
{
    const auto* name = GENERATE("pink", "red");
    CAPTURE(name);
    const BallScene face = faceAt({320, 280}, 0.25);
    const BallScene withBall = BallScene(face).ball({320, 280}, 32, mix(*parseColour(name), lipColour, 0.3));
    CHECK(sightingsIn(name, 10, [&](int) { return withBall; }) == 10);
    const int sightings = sightingsIn(name, 90, [&](int frame) { return frame < 10 ? withBall : face; });
    CHECK(sightings <= 10 + 45); // a second and a half
}

TEST_CASE("a round plant is not a ball", "[tracker]")
{
    cv::RNG random(GENERATE(1, 2, 3));
    BallScene scene;
    scene.oval({300, 200}, {44, 42}, rgb(0x245018));
    for (int leaf = 0; leaf < 90; ++leaf) {
        const double angle = random.uniform(0.0, 2 * CV_PI);
        const double offset = 44 * std::sqrt(random.uniform(0.0, 1.0));
        scene.oval(CameraPoint{300, 200} + CameraPoint{std::cos(angle), std::sin(angle)} * offset, {8, 3},
                   mix(rgb(0x58b040), rgb(0x245018), random.uniform(0.0, 0.6)), random.uniform(0, 180));
    }
    CHECK(sightingsIn("green", 20, [&](int) { return scene; }) == 0);
}

TEST_CASE("the printed label on a round bottle is not a ball", "[tracker]")
{
    const Colour red = *parseColour("red");
    CHECK(sightingsIn("red", 20, [red](int frame) {
              const CameraPoint at{300.0 + 3 * frame, 240};
              BallScene scene;
              scene.oval(at, {34, 34}, red);
              for (const double side : {-1, 1})
                  scene.box(at + CameraPoint{0, 50 * side}, {30, 23}, rgb(0x607880));
              for (const double across : {-18, -6, 6, 18})
                  scene.box(at + CameraPoint{across, 0}, {2, 13}, rgb(0xf0f0f0));
              return scene;
          }) == 0);
}

TEST_CASE("something that looks partly round for a moment is not tracked afterwards", "[tracker]")
{
    // A sleeve, which bunches up for one frame.
    CHECK(sightingsIn("yellow", 20, [](int frame) {
              const CameraPoint at{300.0 + 2 * frame, 240};
              BallScene scene;
              scene.oval(at, {frame == 8 ? 30.0 : 20.0, frame == 8 ? 30.0 : 42.0}, *parseColour("yellow"));
              return scene.box(at + CameraPoint{0, 36}, {40, 24}, rgb(0x50585c));
          }) == 0);
}

TEST_CASE("a ball with dark seams is found", "[tracker]")
{
    const Colour orange = *parseColour("orange");
    CHECK(sightingsIn("orange", 12, [orange](int frame) {
              const CameraPoint at{200.0 + 6 * frame, 240};
              const Colour seam = mix(orange, rgb(0), 0.8);
              return BallScene().ball(at, 40, orange).box(at, {39, 1.5}, seam).box(at, {1.5, 39}, seam);
          }) >= 11);
}

TEST_CASE("people with no ball give few ghosts", "[tracker][shared]")
{
    const auto folder = test::sharedPath("data/no-ball");
    if (!folder)
        return;
    const auto [colour, maxPercent] = GENERATE(
        table<std::string, double>({{"pink", 0.2}, {"red", 1}, {"orange", 1}, {"yellow", 1}, {"green", 1}}));
    int frames = 0;
    int ghosts = 0;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(*folder)) {
        if (file.extension() != ".mp4")
            continue;
        Tracker tracker(*parseColour(colour));
        FileReader film(file);
        for (; const auto frame = film.next(); ++frames)
            ghosts += tracker.track(frame->picture, frame->capturedAt).has_value();
    }
    CAPTURE(colour, ghosts, frames);
    CHECK(100.0 * ghosts < maxPercent * frames);
}
