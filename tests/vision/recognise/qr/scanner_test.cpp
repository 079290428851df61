#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/vision/recognise/qr/photo_sets.h"
#include "vision/recognise/qr/scanner.h"

#include <opencv2/imgproc.hpp>

using namespace curio;
using namespace curio::test;
using namespace std::string_literals;
using vision::Hint;
using vision::Scan;
using vision::Scanner;

namespace {

TextSet textsIn(const cv::Mat1b& grey)
{
    return textSetOf(Scanner::scanStill(pictureOf(grey)));
}

Scan scanOnce(const cv::Mat1b& grey)
{
    return Scanner(Scanner::Pace::Thorough).scanNext(pictureOf(grey));
}

/// Too noisy for any one frame to read.
cv::Mat1b noisyFrame(const std::string& text, int index)
{
    const PrintedCode code{
        .text = text, .correction = 0, .centre = {0.5 + 0.002 * index, 0.5}, .moduleSize = 4};
    cv::Mat1b frame = photograph({code}, {.size = {320, 240}}, index);
    // Only the middle, so that the test is of reading the code and not of finding it.
    cv::Mat1b middle = frame(cv::Rect(135, 95, 50, 50));
    cv::Mat1f noise(10, 10);
    cv::RNG(index + 1).fill(noise, cv::RNG::NORMAL, 0, 1);
    cv::resize(noise, noise, middle.size(), 0, 0, cv::INTER_NEAREST);
    cv::Mat1f(cv::Mat1f(middle) * 0.3 + noise * 45 + 88).convertTo(middle, CV_8U);
    return frame;
}

} // namespace

TEST_CASE("the labelled photos are read, none wrongly, and those with no code give no unread code",
          "[scanner][shared]")
{
    const auto [folder, floor] =
        GENERATE(table<std::string, double>({{"data/qr", 99}, {"data/qr-hard", 95}}));
    const std::optional<std::filesystem::path> path = sharedPath(folder);
    if (!path)
        return;
    ReadScore score;
    for (const Photo& photo : labelledPhotos(*path)) {
        const Scan scan = scanOnce(photo.grey);
        score.add(photo, textSetOf(scan.codes));
        CAPTURE(photo.name);
        if (photo.texts.empty())
            CHECK(scan.unreadCodes.empty());
    }
    CAPTURE(folder, score.failures);
    CHECK(score.percent() >= floor);
    CHECK(score.wrong == 0);
}

TEST_CASE("drawn codes are read under every degradation", "[scanner]")
{
    ReadScore all;
    for (const Degradation& degradation : degradations()) {
        const double worst = degradation.name == "creased" ? 0.3 : 0.7;
        ReadScore score;
        for (const Photo& photo :
             syntheticPhotos(degradation, degradation.name == "many" ? 1 : 5, worst, 500)) {
            const TextSet found = textsIn(photo.grey);
            score.add(photo, found);
            all.add(photo, found);
        }
        CAPTURE(score.failures);
        CHECK(score.percent() >= 80);
    }
    CAPTURE(all.failures);
    CHECK(all.percent() >= 96);
    CHECK(all.wrong == 0);
}

TEST_CASE("a code is read with any one finder pattern covered", "[scanner]")
{
    const int lost = GENERATE(0, 1, 2);
    CHECK(textsIn(photograph({{.lostFinder = lost}}, {}, 1)) == TextSet{"FOSSIL"});
}

TEST_CASE("a code of a pixel and a half a module is read, and so is one that fills the frame", "[scanner]")
{
    CHECK(textsIn(photograph({{.moduleSize = 1.5}}, {.blur = 0.4}, 1)) == TextSet{"FOSSIL"});
    CHECK(textsIn(photograph({{.moduleSize = 22.5, .turn = 0}}, {}, 1)) == TextSet{"FOSSIL"});
}

TEST_CASE("easy and hard codes in one picture are each read once", "[scanner]")
{
    const cv::Mat1b photo = photograph({{.text = "PLAIN", .centre = {0.25, 0.25}},
                                        {.text = "PLAIN", .centre = {0.75, 0.25}, .moduleSize = 2},
                                        {.text = "MUG", .centre = {0.25, 0.75}, .wrap = 1.6},
                                        {.text = "NIGHT", .inverted = true, .centre = {0.75, 0.75}}},
                                       {}, 1);
    const Scan scan = scanOnce(photo);
    CHECK(textSetOf(scan.codes) == TextSet{"PLAIN", "MUG", "NIGHT"});
    CHECK(scan.codes.size() == 4);
    CHECK(scan.unreadCodes.empty());
}

TEST_CASE("a code's outline lies on its corners", "[scanner]")
{
    const Scan scan = scanOnce(photograph({{.moduleSize = 10, .turn = 0}}, {}, 1));
    REQUIRE(scan.codes.size() == 1);
    const vision::Outline corners{{{215, 135}, {425, 135}, {425, 345}, {215, 345}}};
    for (std::size_t i = 0; i < corners.size(); ++i)
        CHECK(distance(scan.codes[0].outline[i], corners[i]) < 2);
}

TEST_CASE("a clear code is read within three frames of appearing, and on every frame after", "[scanner]")
{
    const int emptyFrames = GENERATE(0, 1, 2);
    const double moduleSize = GENERATE(1.8, 3.0, 9.0);
    CAPTURE(emptyFrames, moduleSize);
    Scanner scanner;
    for (int i = 0; i < emptyFrames; ++i)
        CHECK(scanner.scanNext(pictureOf(photograph({}, {}, i))).codes.empty());
    for (int i = 0; i < 6; ++i) {
        const PrintedCode code{.centre = {0.4 + 0.015 * i, 0.5}, .moduleSize = moduleSize};
        const Scan scan = scanner.scanNext(pictureOf(photograph({code}, {}, i)));
        if (i >= 2)
            CHECK(textSetOf(scan.codes) == TextSet{"FOSSIL"});
    }
}

TEST_CASE("frames that cannot be read alone are read together, and a swapped card is not mistaken",
          "[scanner]")
{
    Scanner scanner;
    for (const std::string text : {"the first of two cards in a row", "a second card, in the same spot"}) {
        TextSet together;
        for (int index = 0; index < 12; ++index) {
            const cv::Mat1b frame = noisyFrame(text, index);
            CHECK(textsIn(frame).empty());
            together.merge(textSetOf(scanner.scanNext(pictureOf(frame)).codes));
        }
        CHECK(together == TextSet{text});
    }
}

TEST_CASE("a code that is seen but not read gets a hint of what would help", "[scanner]")
{
    // Scratches are what stop them reading, so that the test does not fail when the scanner improves.
    const auto hintFor = [](PrintedCode code, const Exposure& exposure) {
        code.text = "a text long enough for version 3";
        code.correction = 0;
        code.scratches = code.glare > 0 ? 0 : 14;
        const Scan scan = scanOnce(photograph({code}, exposure, 3));
        REQUIRE(scan.codes.empty());
        REQUIRE(scan.unreadCodes.size() == 1);
        const auto& [a, b, c, d] = scan.unreadCodes[0].outline;
        CHECK(distance((a + b + c + d) / 4, CameraPoint{320, 240}) < 15);
        return scan.unreadCodes[0].hint;
    };
    CHECK(hintFor({.moduleSize = 2}, {}) == Hint::Closer);
    CHECK(hintFor({.moduleSize = 6}, {.shake = 6}) == Hint::HoldStill);
    CHECK(hintFor({.moduleSize = 6, .glare = 0.3}, {}) == Hint::Tilt);
    CHECK(hintFor({.moduleSize = 8, .tilt = 1.1}, {}) == Hint::Tilt);
}

TEST_CASE("flat pictures and noise of any shape hold nothing", "[scanner]")
{
    cv::RNG random(2);
    std::vector<cv::Size> sizes{{1, 1}, {1, 5000}, {5000, 1}, {21, 21}, {9000, 21}, {22, 3000}, {1600, 1200}};
    for (int round = 0; round < 100; ++round)
        sizes.push_back({random.uniform(1, 200), random.uniform(1, 200)});
    Scanner live;
    for (const cv::Size size : sizes) {
        CAPTURE(size.width, size.height);
        cv::Mat1b noise(size);
        random.fill(noise, cv::RNG::UNIFORM, 0, 256);
        for (const cv::Mat1b& grey : {noise, cv::Mat1b(size, 0), cv::Mat1b(size, 255)})
            for (const Scan& scan : {scanOnce(grey), live.scanNext(pictureOf(grey))}) {
                CHECK(scan.codes.empty());
                CHECK(scan.unreadCodes.empty());
            }
    }
}

TEST_CASE("a small code is found in a huge picture", "[scanner]")
{
    cv::Mat1b huge(5000, 6000, 128);
    photograph({{}}, {}, 1).copyTo(huge(cv::Rect(5360, 4520, 640, 480)));
    CHECK(textsIn(huge) == TextSet{"FOSSIL"});
}

TEST_CASE("a picture tiled with finder patterns holds no code", "[scanner]")
{
    cv::Mat1b tile(42, 42, 255);
    for (const int modules : {7, 5, 3})
        tile(cv::Rect(21 - modules * 3 / 2, 21 - modules * 3 / 2, 3 * modules, 3 * modules)) =
            modules == 5 ? 255 : 0;
    CHECK(textsIn(cv::repeat(tile, 25, 40)).empty());
}

TEST_CASE("a code may leave the picture, and the picture may change size", "[scanner]")
{
    const cv::Mat1b photo = photograph({{.moduleSize = 8}}, {}, 1);
    Scanner scanner;
    CHECK(textSetOf(scanner.scanNext(pictureOf(photo)).codes) == TextSet{"FOSSIL"});
    for (int cut = 200; cut < 470; cut += 15)
        for (const vision::Code& code :
             scanner.scanNext(pictureOf(photo(cv::Rect(cut, 0, 640 - cut, 680 - cut)))).codes)
            CHECK(code.text == "FOSSIL");
}

TEST_CASE("a binary payload comes out as valid UTF-8", "[scanner]")
{
    const TextSet texts = textsIn(photograph({{.text = "A\0\x01\u00ff\u00a0\x1b[2JZ"s}}, {}, 1));
    REQUIRE(texts.size() == 1);
    const std::string& text = *texts.begin();
    CHECK(text.starts_with("A"));
    CHECK(text.ends_with("Z"));
    CHECK(text.find('\0') == std::string::npos);
    CHECK(text.find('\xff') == std::string::npos);
}
