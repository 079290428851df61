#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/vision/recognise/qr/synthetic_photo.h"
#include "vision/camera/file/file_reader.h"
#include "vision/motion/motion_detector.h"

#include <opencv2/imgproc.hpp>

using namespace curio;

namespace {

/// What the detector finds in 30 frames of a room, each as `change` leaves it.
std::vector<CameraPoint> motionIn(const std::function<void(cv::Mat1f& room, int frame)>& change,
                                  double noise = 4)
{
    cv::RNG random(6);
    const cv::Mat1f room = test::clutteredWall({640, 480}, random);
    vision::MotionDetector detector;
    std::vector<CameraPoint> points;
    for (int frame = 0; frame < 30; ++frame) {
        cv::Mat1f scene = room.clone();
        change(scene, frame);
        std::ranges::copy(detector.detect(test::pictureOf(test::exposed(scene, {.noise = noise}, random))),
                          std::back_inserter(points));
    }
    return points;
}

} // namespace

TEST_CASE("a hand that moves is found where it is, even slowly")
{
    const int speed = GENERATE(2, 12); // pixels a frame
    const auto points = motionIn([speed](cv::Mat1f& room, int frame) {
        cv::circle(room, {100 + speed * frame, 120}, 35, 170, cv::FILLED);
    });
    CHECK(points.size() >= 30);
    CHECK(std::ranges::all_of(points, [](CameraPoint point) { return std::abs(point.y - 120) < 60; }));
}

TEST_CASE("noise, flicker and changes of light are no movement")
{
    CHECK(motionIn([](cv::Mat1f&, int) {}, 14).empty());
    CHECK(motionIn([](cv::Mat1f& room, int frame) { room *= frame % 2 == 0 ? 0.9 : 1.08; }).empty());
    CHECK(motionIn([](cv::Mat1f& room, int frame) { room *= frame < 12 ? 0.3 : 1.5; }).empty());
    CHECK(motionIn([](cv::Mat1f& room, int frame) { room *= 0.6 + 0.04 * frame; }).empty());
    CHECK(motionIn([](cv::Mat1f& room, int frame) { room += 4 * frame; }).empty());
    const auto rollingShutterBands = [](cv::Mat1f& room, int frame) {
        for (int y = 0; y < room.rows; ++y)
            room.row(y) *= 1 + 0.25 * std::sin(y / 18.0 + frame * 1.3);
    };
    const auto lampOnOneSide = [](cv::Mat1f& room, int frame) {
        for (int x = 0; x < room.cols && frame >= 12; ++x)
            room.col(x) *= 1 + 0.5 * x / room.cols;
    };
    CHECK(motionIn(rollingShutterBands).empty());
    CHECK(motionIn(lampOnOneSide).empty());
}

TEST_CASE("real people move, and a frame of them that is repeated does not", "[shared]")
{
    const auto folder = test::sharedPath("data/no-ball");
    for (const char* name :
         folder ? std::vector{"signer-again.mp4", "signer-book.mp4", "signer-sorry.mp4", "room.mp4"}
                : std::vector<const char*>()) {
        CAPTURE(name);
        vision::FileReader film(*folder / name);
        vision::MotionDetector detector;
        std::string moves;
        std::optional<vision::Frame> last;
        while (auto frame = film.next())
            moves += detector.detect((last = frame)->picture).empty() ? '.' : '#';
        CHECK(std::ranges::count(moves, '#') >= 10);
        for (int repeat = 0; repeat < 8; ++repeat)
            CHECK((detector.detect(last->picture).empty() || repeat < 4));
    }
}
