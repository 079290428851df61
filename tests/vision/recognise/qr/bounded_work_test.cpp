// Pictures that cannot be read, and that cost much if every way of reading them is tried.
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/vision/recognise/qr/photo_sets.h"
#include "vision/camera/file/file_reader.h"
#include "vision/recognise/qr/scanner.h"

using namespace curio;
using namespace curio::test;
using vision::Hint;
using vision::Scan;
using vision::Scanner;

namespace {

/// Enough for every kind of live search to have its turn.
constexpr int framesPerCycle = 4;

void checkCutOff(const Picture& picture)
{
    Scanner scanner(Scanner::Pace::Thorough);
    const Scan scan = scanner.scanNext(picture);
    CHECK(scan.codes.empty());
    REQUIRE(scan.unreadCodes.size() == 1);
    CHECK(scan.unreadCodes[0].hint == Hint::MoveIntoView);
    CHECK(scanner.lastWork() < scanner.workLimit(picture.size) / 2);
}

} // namespace

TEST_CASE("a code half out of the picture costs little, and gets the hint to move it into view", "[scanner]")
{
    cv::RNG random(1);
    // Upright, it shows two finder patterns at the right and lower edges, and one at the others.
    for (const cv::Point2d centre : {cv::Point2d(0, 0.5), {1, 0.5}, {0.5, 0}, {0.5, 1}, {1, 1}})
        for (const int letters : {20, 300}) {
            CAPTURE(centre.x, centre.y, letters);
            const PrintedCode code{.text = randomText(letters, random), .centre = centre, .turn = 0.04};
            checkCutOff(pictureOf(photograph({code}, {}, 1)));
        }
}

TEST_CASE("a real frame of a code half out of view costs little, and gets the hint", "[scanner][shared]")
{
    if (const auto path = sharedPath("data/qr-slow/half-out.png"))
        checkCutOff(vision::FileReader(*path).next().value().picture);
}

TEST_CASE("a finder pattern alone at the picture's edge gets no hint", "[scanner]")
{
    cv::Mat1b picture(240, 320, 220);
    for (const int modules : {7, 5, 3})
        picture(cv::Rect(260 - 2 * modules, 120 - 2 * modules, 4 * modules, 4 * modules)) =
            modules == 5 ? 220 : 20;
    CHECK(Scanner(Scanner::Pace::Thorough).scanNext(pictureOf(picture)).unreadCodes.empty());
}

TEST_CASE("a card is read beside a huge code that cannot be", "[scanner]")
{
    cv::RNG random(1);
    const PrintedCode huge{
        .text = randomText(1500, random), .logo = 0.6, .centre = {0.3, 0.5}, .moduleSize = 4, .turn = 0.03};
    const cv::Mat1b frame = photograph({huge, {.centre = {0.8, 0.5}}}, {.size = {1280, 720}}, 1);
    Scanner scanner;
    for (int i = 0; i < framesPerCycle; ++i) {
        CHECK(textSetOf(scanner.scanNext(pictureOf(frame)).codes) == TextSet{"FOSSIL"});
        CHECK(scanner.lastWork() <= scanner.workLimit({frame.cols, frame.rows}));
    }
}

TEST_CASE("a card is read in front of thousands of finder patterns", "[scanner]")
{
    cv::Mat1b tile(18, 18, 220);
    for (const int modules : {7, 5, 3})
        tile(cv::Rect(9 - modules, 9 - modules, 2 * modules, 2 * modules)) = modules == 5 ? 220 : 20;
    cv::Mat1b frame = cv::repeat(tile, 40, 71);
    Scanner scanner;
    // Without a limit, ZXing takes minutes over these.
    for (int i = 0; i < framesPerCycle; ++i)
        CHECK(scanner.scanNext(pictureOf(frame)).codes.empty());
    photograph({{.moduleSize = 8}}, {.size = {320, 320}}, 1).copyTo(frame(cv::Rect(700, 380, 320, 320)));
    for (int i = 0; i < framesPerCycle; ++i) {
        CHECK(textSetOf(scanner.scanNext(pictureOf(frame)).codes) == TextSet{"FOSSIL"});
        CHECK(scanner.lastWork() <= scanner.workLimit({frame.cols, frame.rows}));
    }
}
