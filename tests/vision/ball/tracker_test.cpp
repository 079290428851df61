#include "tests/support/catch.h"
#include "tests/vision/ball/allocation_count.h"
#include "tests/vision/ball/ball_scene.h"
#include "vision/ball/colour/yuv_colour.h"
#include "vision/ball/tracker.h"

#include <opencv2/core.hpp>

#include <limits>

using namespace curio;
using namespace curio::vision;
using test::BallScene;

namespace {

constexpr Colour pink = rgb(0xe83c96);
constexpr Colour skin = rgb(0xd8a07c);
constexpr Colour greyTop = rgb(0x50585c);
constexpr std::array skins{rgb(0xf4cdb4), rgb(0xe6a08c), rgb(0xd8a07c), rgb(0xa87048), rgb(0x6b4430)};

/// Feeds pictures to a tracker at 30 frames a second.
class TrackerRig {
public:
    explicit TrackerRig(std::string_view colourName) : tracker(*parseColour(colourName)) {}
    TrackerRig(const BallScene& scene, CameraPoint centre, double radius)
        : tracker(scene.photo(), {0, centre, radius})
    {
        feed(scene);
    }

    std::optional<Ball> feed(const Picture& picture) { return tracker.track(picture, now += 1s / 30.0); }
    std::optional<Ball> feed(const BallScene& scene) { return feed(scene.photo(++frames_)); }

    /// Whether a ball was reported within a third of a radius of this one.
    template <typename View>
    bool finds(const View& view, CameraPoint centre, double radius)
    {
        const auto ball = feed(view);
        return ball && distance(ball->centre, centre) < radius / 3;
    }

    Tracker tracker;
    Instant now{100s};

private:
    unsigned frames_ = 0;
};

/// A loop round the middle of a 640x480 picture, once in 60 frames.
CameraPoint swing(double frame)
{
    return {320 + 170 * std::cos(frame * CV_PI / 30), 240 + 70 * std::sin(frame * CV_PI / 30)};
}

BallScene withBall(CameraPoint centre, double radius = 30)
{
    return BallScene().ball(centre, radius, pink);
}

} // namespace

TEST_CASE("a ball of roughly the named colour is found at once, at any size", "[tracker]")
{
    const std::array<std::pair<const char*, Colour>, 8> toys{{{"pink", rgb(0xff69b4)},
                                                              {"red", rgb(0xb01c30)},
                                                              {"orange", rgb(0xff8c10)},
                                                              {"yellow", rgb(0xccdc3c)},
                                                              {"green", rgb(0x1e8c46)},
                                                              {"turquoise", rgb(0x30d0c0)},
                                                              {"blue", rgb(0x1c46b4)},
                                                              {"purple", rgb(0x7030a0)}}};
    for (const auto& [name, colour] : toys)
        for (const double radius : {12, 19, 33, 60, 120}) {
            CAPTURE(name, radius);
            const CameraPoint centre{400.0 + radius, 251};
            const auto ball = TrackerRig(name).feed(
                BallScene().person({150, 150}, 50, skin, greyTop).ball(centre, radius, colour));
            CHECK((ball && distance(ball->centre, centre) < 2 + radius / 30 &&
                   std::abs(ball->radius - radius) < 1 + radius / 10));
        }
}

TEST_CASE("the ball is found at every camera size and in every YUV matrix", "[tracker]")
{
    for (const PixelSize size : {PixelSize{640, 360}, {641, 479}, {1280, 720}, {1920, 1080}})
        for (const double radius : {12.0, size.height / 4.0}) {
            const CameraPoint centre{size.width * 0.4, size.height * 0.55};
            const BallScene scene = BallScene(size).ball(centre, radius, pink);
            TrackerRig rig("pink");
            for (const YuvMatrix matrix : {YuvMatrix::Bt709, YuvMatrix::Jpeg, YuvMatrix::Bt601}) {
                CAPTURE(size.width, radius, matrix);
                CHECK(rig.finds(scene.photo(0, matrix), centre, radius));
            }
        }
}

TEST_CASE("a ball held in both hands is found and tracked", "[tracker]")
{
    for (const char* name : {"pink", "red", "orange", "blue"})
        for (const double radius : {12, 16, 28, 120}) {
            const auto held = [&](CameraPoint at) {
                return BallScene().ball(at, radius, *parseColour(name)).hands(at, radius, skin);
            };
            // So little shows of a small one that it may take a while to detect, unless it is sampled.
            TrackerRig rig = radius < 20 ? TrackerRig(held(swing(0)), swing(0), radius) : TrackerRig(name);
            int found = 0;
            for (int frame = 0; frame < 12; ++frame)
                found += rig.finds(held(swing(frame)), swing(frame), radius);
            CAPTURE(name, radius);
            CHECK(found >= 11);
        }
}

TEST_CASE("a thrown ball is tracked though it is a streak", "[tracker]")
{
    const auto flight = [](double frame) {
        return CameraPoint{40 + 55 * frame, 420 - 110 * frame + 10 * frame * frame};
    };
    TrackerRig rig(withBall(flight(0), 18), flight(0), 18);
    for (int frame = 1; frame <= 10; ++frame) {
        CAPTURE(frame);
        const CameraPoint travel = flight(frame + 0.2) - flight(frame - 0.2);
        CHECK(rig.finds(BallScene().ball(flight(frame), 18, pink, travel), flight(frame), 27));
    }
}

TEST_CASE("faces, hands and walls are not taken for a ball", "[tracker]")
{
    for (const char* name : {"pink", "red", "orange", "yellow"})
        for (const Colour tone : skins)
            for (const double warmth : {0.0, 0.12}) {
                if (warmth > 0 && name == std::string_view("orange"))
                    continue; // a stated limit: lamplight makes brown skin as vivid as a pale orange ball
                TrackerRig rig(name);
                int detections = 0;
                for (int frame = 0; frame < 3; ++frame) {
                    BallScene scene({640, 360}, rgb(0xdcb4a0));
                    scene.person({200.0 + 9 * frame, 120}, 55, tone, greyTop)
                        .oval({450, 100.0 + 40 * frame}, {24, 26}, tone);
                    detections += rig.feed(scene.light(1, 1 - warmth, 1 - 2 * warmth)).has_value();
                }
                CAPTURE(name, +tone.red, warmth);
                CHECK(detections == 0);
            }
}

TEST_CASE("a passer-by in the ball's colour is ignored, and the ball is found when it returns changed",
          "[tracker]")
{
    TrackerRig rig(withBall({320, 400}), {320, 400}, 30);
    for (int frame = 0; frame < 40; ++frame) {
        CAPTURE(frame);
        const double x = 16.0 * frame;
        CHECK_FALSE(rig.feed(BallScene().person({x, 90}, 22, skin, pink).box({x - 90, 300}, {28, 22}, pink)));
    }
    CHECK(rig.finds(withBall({100, 100}, 15).light(0.6, 0.5, 0.38), {100, 100}, 15));
}

TEST_CASE("clutter of the ball's own colour is not the ball", "[tracker]")
{
    const unsigned seed = GENERATE(1U, 2U, 3U);
    CAPTURE(seed);
    const Colour yellow = rgb(0xd8d830);
    const BallScene background = BallScene().clutter(yellow, 120, seed);
    TrackerRig rig(BallScene(background).ball(swing(0), 24, yellow), swing(0), 24);
    int found = 0;
    for (int frame = 1; frame <= 30; ++frame)
        found += rig.finds(BallScene(background).ball(swing(frame), 24, yellow), swing(frame), 24);
    CHECK(found >= 29);
    for (int frame = 0; frame < 15; ++frame)
        CHECK_FALSE(rig.feed(background));
}

TEST_CASE("a ball that leaves over something of its colour is not tracked off the picture", "[tracker]")
{
    const BallScene background = BallScene().box({320, 480}, {25, 60}, pink);
    TrackerRig rig(BallScene(background).ball({320, 200}, 40, pink), {320, 200}, 40);
    for (int frame = 1; frame <= 20; ++frame) {
        CAPTURE(frame);
        const double y = 200 + 40 * frame;
        const auto ball = rig.feed(BallScene(background).ball({320, y}, 40, pink));
        CHECK((!ball || y < 560));
    }
}

TEST_CASE("a ball is tracked across a top of its own colour", "[tracker]")
{
    const BallScene background = BallScene().person({320, 60}, 50, skin, pink);
    TrackerRig rig(BallScene(background).ball(swing(0), 30, pink), swing(0), 30);
    for (int frame = 1; frame <= 30; ++frame) {
        CAPTURE(frame);
        CHECK(rig.finds(BallScene(background).ball(swing(frame), 30, pink), swing(frame), 30));
    }
}

TEST_CASE("a moving ball is preferred to an identical one on a shelf", "[tracker]")
{
    const BallScene background = withBall({80, 60});
    TrackerRig rig("pink");
    REQUIRE(rig.finds(background, {80, 60}, 30));
    for (int frame = 0; frame < 20; ++frame) {
        CAPTURE(frame);
        CHECK((rig.finds(BallScene(background).ball(swing(frame), 30, pink), swing(frame), 30) || frame < 7));
    }
    for (int frame = 0; frame < 15; ++frame)
        CHECK_FALSE(rig.feed(background));
}

TEST_CASE("a ball held still for minutes is kept, steady and with no speed", "[tracker]")
{
    const BallScene scene = withBall({300, 200}).hands({300, 200}, 30, skin);
    std::vector<Picture> photos(7);
    std::ranges::generate(photos, [&, seed = 0U]() mutable { return scene.photo(++seed); });
    TrackerRig rig("pink");
    std::optional<Ball> last = rig.feed(photos.back());
    int steady = 0;
    constexpr int frames = 3 * 60 * 30;
    for (int frame = 0; frame < frames && last; ++frame) {
        const auto ball = rig.feed(photos[frame % photos.size()]);
        steady += ball && ball->velocity == CameraPoint{} && distance(ball->centre, last->centre) < 0.1;
        last = ball;
    }
    CHECK(steady == frames);
}

TEST_CASE("the ball's speed is right as it starts, and gone as it stops", "[tracker]")
{
    const double stride = GENERATE(3.0, 25.0);
    CameraPoint at{100, 200};
    TrackerRig rig(withBall(at), at, 30);
    for (int frame = 0; frame < 10; ++frame) {
        CAPTURE(stride, frame);
        const auto ball = rig.feed(withBall(at += {stride, 0}));
        REQUIRE(ball);
        CHECK((distance(ball->velocity, {30 * stride, 0}) < 25 || (frame < 2 && stride < 5)));
    }
    const auto stopped = rig.feed(withBall(at));
    REQUIRE(stopped);
    CHECK(stopped->velocity == CameraPoint{});
}

TEST_CASE("a ball learnt from an inexact sample is found again by its colour alone", "[tracker]")
{
    const Colour toy = rgb(GENERATE(0xe83c96, 0x285a28, 0xe07828, 0x78a0e6));
    CAPTURE(+toy.red);
    const BallScene scene = BallScene().ball({300, 200}, 40, toy).hands({300, 200}, 40, skin);
    const Tracker sampled(scene.photo(0, YuvMatrix::Bt709), {0, {312, 208}, 50});
    CHECK(std::abs(hueDifference(toYuv(sampled.colour(), YuvMatrix::Jpeg), toYuv(toy, YuvMatrix::Jpeg))) <
          0.08);

    TrackerRig restarted("blue");
    restarted.tracker = Tracker(sampled.colour());
    CHECK(restarted.finds(BallScene().person({150, 150}, 50, skin, greyTop).ball({500, 300}, 22, toy),
                          {500, 300}, 22));
}

TEST_CASE("likelihood is high only for the ball's colour", "[tracker]")
{
    const Tracker tracker(pink);
    const auto likelihoodOf = [&](Colour colour) {
        const YuvColour yuv = toYuv(colour, YuvMatrix::Bt601);
        return +tracker.likelihood(cvRound(yuv.u) + neutralChroma, cvRound(yuv.v) + neutralChroma);
    };
    CHECK(likelihoodOf(pink) > 240);
    CHECK(likelihoodOf(mix(pink, rgb(0), 0.4)) > 128);
    CHECK(likelihoodOf(skin) < 20);
    CHECK(likelihoodOf(rgb(0x808080)) == 0);
    CHECK(likelihoodOf(rgb(0x2040e0)) == 0);
}

TEST_CASE("tracking allocates nothing after the first frame", "[tracker]")
{
    std::vector<Picture> film;
    for (int frame = 0; frame < 30; ++frame) {
        BallScene scene = BallScene().clutter(pink, 30, 1);
        if (frame < 10 || frame > 24)
            scene.ball(swing(frame), 30, pink);
        film.push_back(scene.light(1 - frame / 60.0, 1 - frame / 60.0, 1 - frame / 50.0).photo());
    }
    TrackerRig rig("pink");
    const std::size_t atStart = test::allocationsSoFar();
    rig.feed(film.front());
    const std::size_t afterFirst = test::allocationsSoFar();
    int detections = 0;
    for (const Picture& picture : film)
        detections += rig.feed(picture).has_value();
    const std::size_t atEnd = test::allocationsSoFar();
    CHECK(afterFirst > atStart);
    CHECK(atEnd == afterFirst);
    CHECK(detections == 15);
}

TEST_CASE("odd pictures hold no ball", "[tracker]")
{
    TrackerRig rig("pink");
    CHECK_FALSE(rig.feed(Picture{}));
    cv::RNG random(1);
    for (const cv::Size size : {cv::Size(1, 1), {16, 16}, {17, 3001}, {3001, 17}, {640, 480}, {7680, 4320}}) {
        CAPTURE(size.width, size.height);
        const cv::Size half((size.width + 1) / 2, (size.height + 1) / 2);
        cv::Mat1b y(size, 16);
        cv::Mat1b u(half, 128);
        cv::Mat1b v(half, 128);
        CHECK_FALSE(rig.feed(test::pictureOf(y, u, v)));
        v = 200; // all of it pink
        CHECK_FALSE(rig.feed(test::pictureOf(y, u, v)));
        for (int frame = 0; frame < (size.width == 640 ? 20 : 1); ++frame) {
            for (cv::Mat1b* plane : {&y, &u, &v})
                random.fill(*plane, cv::RNG::UNIFORM, 0, 256);
            CHECK_FALSE(rig.feed(test::pictureOf(y, u, v)));
        }
    }
    CHECK_FALSE(TrackerRig("#808080").feed(withBall({300, 200})));
}

TEST_CASE("a change of size or a jump in time does not lose the ball or give it a speed", "[tracker]")
{
    TrackerRig rig(withBall({600, 400}), {600, 400}, 30);
    CHECK(rig.finds(BallScene({320, 240}).ball({100, 100}, 15, pink), {100, 100}, 15));
    double x = 100;
    for (const Seconds jump : {0s, -50s, 86400s}) {
        rig.now += jump;
        const auto ball = rig.feed(withBall({x += 120, 200}));
        REQUIRE(ball);
        CHECK(distance(ball->centre, {x, 200}) < 2);
        CHECK(ball->velocity == CameraPoint{});
    }
    const auto sameInstant = rig.tracker.track(withBall({x + 9, 200}).photo(), rig.now);
    REQUIRE(sameInstant);
    CHECK(sameInstant->velocity == CameraPoint{});
}

TEST_CASE("a sample that shows no ball is refused", "[tracker]")
{
    const Picture picture = BallScene({640, 480}, rgb(0x909090)).ball({300, 200}, 30, pink).photo();
    const double nan = std::numeric_limits<double>::quiet_NaN();
    for (const BallSample sample : {BallSample{0, {-1, 200}, 30},
                                    {0, {300, 480}, 30},
                                    {0, {nan, 200}, 30},
                                    {0, {300, 200}, 0},
                                    {0, {300, 200}, nan},
                                    {0, {300, 200}, 1e12},
                                    {0, {100, 100}, 30}})
        CHECK_THROWS_AS(Tracker(picture, sample), std::invalid_argument);
    CHECK_THROWS_AS(Tracker(BallScene({1, 1}, pink).photo(), {0, {0, 0}, 5}), std::invalid_argument);
}
