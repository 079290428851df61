#include "tests/vision/recognise/held_things.h"

#include "common/image/still_file.h"
#include "common/text/gtin.h"

#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>
#include <fmt/core.h>
#include <opencv2/imgproc.hpp>

#include <numbers>
#include <set>

namespace curio::test {

namespace {

const cv::Size coverSize(360, 520);
const cv::Size hd(1280, 720);
constexpr double focalLength = 910; ///< pixels, at 720p

void centreText(cv::Mat1b& page, const std::string& text, int baseline, double size, int grey,
                int font = cv::FONT_HERSHEY_DUPLEX)
{
    const int thickness = cvCeil(2.2 * size);
    const int width = cv::getTextSize(text, font, size, thickness, nullptr).width;
    cv::putText(page, text, {(page.cols - width) / 2, baseline}, font, size, grey, thickness, cv::LINE_AA);
}

std::string randomWord(int length, cv::RNG& random)
{
    std::string word(length, ' ');
    std::ranges::generate(word, [&random] { return static_cast<char>(random.uniform('A', 'Z' + 1)); });
    return word;
}

cv::RNG randomFor(int seed)
{
    return {(seed + 1) * 0x9e3779b97f4a7c15U};
}

std::string withCheckDigit(std::string digits)
{
    digits.resize(13);
    for (digits.back() = '0'; !hasGtinCheckDigit(digits);)
        ++digits.back();
    return digits;
}

/// As a webcam's MJPEG leaves it: each block of 8 by 8 loses its faint frequencies.
cv::Mat1b compressed(const cv::Mat1b& grey, cv::Rect area)
{
    cv::Mat1f pixels = grey;
    for (int y = area.y / 8 * 8; y + 8 <= area.br().y; y += 8)
        for (int x = area.x / 8 * 8; x + 8 <= area.br().x; x += 8) {
            cv::Mat1f block = pixels(cv::Rect(x, y, 8, 8));
            cv::dct(block, block);
            for (int i = 0; i < 64; ++i) {
                const int frequency = i / 8 + i % 8;
                const float step = 5 + 2.5F * frequency;
                block(i / 8, i % 8) = step * std::round(block(i / 8, i % 8) / step);
            }
            cv::idct(block, block);
        }
    return pixels;
}

} // namespace

cv::Mat1b drawnCover(int seed)
{
    cv::RNG random = randomFor(seed);
    const int ground = random.uniform(30, 225);
    cv::Mat1b cover(coverSize, ground);
    const int contrast = random.uniform(40, 128);
    for (int shape = random.uniform(15, 120); shape > 0; --shape) {
        const cv::Point at(random.uniform(30, 330), random.uniform(130, 440));
        const int reach = 5 + cvRound(70 * std::pow(random.uniform(0., 1.), 2));
        const int grey = 128 + random.uniform(-contrast, contrast);
        std::vector<cv::Point> corners(4);
        std::ranges::generate(corners, [&] {
            return at + cv::Point(random.uniform(-reach, reach), random.uniform(-reach, reach));
        });
        if (shape % 3 == 0)
            cv::ellipse(cover, at, {reach, random.uniform(3, reach)}, random.uniform(0, 180), 0, 360, grey,
                        cv::FILLED, cv::LINE_AA);
        else if (shape % 3 == 1)
            cv::fillPoly(cover, corners, grey, cv::LINE_AA);
        else
            cv::polylines(cover, corners, false, grey, 3, cv::LINE_AA);
    }
    const int ink = ground < 128 ? 240 : 15;
    const int font = random.uniform(2, 5);
    centreText(cover, randomWord(random.uniform(5, 9), random), random.uniform(60, 110),
               random.uniform(1.2, 1.8), ink, font);
    centreText(cover, randomWord(random.uniform(9, 16), random), random.uniform(470, 500), 0.8, ink, font);
    return cover;
}

cv::Mat1b withBanner(const cv::Mat1b& cover)
{
    cv::Mat1b result = cover.clone();
    cv::Mat1b banner(130, coverSize.width, 235);
    centreText(banner, "COLLECTOR'S", 50, 1.5, 20);
    centreText(banner, "WIDE EDITION", 105, 1.4, 20, cv::FONT_HERSHEY_TRIPLEX);
    cv::Mat1b top = result.rowRange(0, result.rows / 4);
    cv::resize(banner, top, top.size(), 0, 0, cv::INTER_AREA);
    return result;
}

cv::Mat1b withSticker(const cv::Mat1b& cover)
{
    cv::Mat1b result = cover.clone();
    cv::Mat1b sticker(90, 140, 245);
    centreText(sticker, "TOWN", 36, 1.1, 10);
    centreText(sticker, "LIBRARY", 74, 0.95, 10);
    cv::Mat1b corner = result(
        cv::Rect(result.cols / 20, result.rows * 3 / 4, result.cols * 39 / 100, result.rows * 17 / 100));
    cv::resize(sticker, corner, corner.size(), 0, 0, cv::INTER_AREA);
    return result;
}

cv::Mat1b seriesCover(int seed)
{
    cv::RNG random = randomFor(seed);
    cv::Mat1b cover(coverSize, 130);
    cover.rowRange(170, 350) = 240;
    cv::ellipse(cover, {180, 85}, {125, 60}, 0, 0, 360, 240, cv::FILLED, cv::LINE_AA);
    centreText(cover, "POCKET", 80, 1.2, 20);
    centreText(cover, "CLASSICS", 116, 1, 20);
    drawnCover(-5)(cv::Rect(110, 230, 140, 110)).copyTo(cover(cv::Rect(110, 365, 140, 110)));
    centreText(cover, "COMPLETE AND UNABRIDGED", 503, 0.7, 20);
    centreText(cover, randomWord(random.uniform(6, 11), random), 222, 1.4, 15);
    centreText(cover, randomWord(random.uniform(4, 10), random), 272, 1.4, 15);
    centreText(cover, randomWord(random.uniform(9, 16), random), 325, 0.85, 15);
    return cover;
}

void saveReference(const cv::Mat1b& cover, const std::filesystem::path& jpeg)
{
    RgbaImage image{{cover.cols, cover.rows}, std::vector<std::uint8_t>(4 * cover.total())};
    cv::cvtColor(cover, cv::Mat(cover.size(), CV_8UC4, image.bytes.data()), cv::COLOR_GRAY2RGBA);
    saveJpeg(image, {}, jpeg);
}

cv::Mat1b barcodeLabel(const std::string& text, ZXing::BarcodeFormat format)
{
    constexpr int scale = labelPixelsPerModule;
    const bool isMatrix = format == ZXing::BarcodeFormat::DataMatrix;
    const ZXing::BitMatrix bits =
        ZXing::MultiFormatWriter(format).setMargin(0).encode(std::wstring(text.begin(), text.end()), 0, 0);
    cv::Mat1b bars(bits.height(), bits.width());
    bars.forEach([&bits](std::uint8_t& pixel, const int* at) { pixel = bits.get(at[1], at[0]) ? 25 : 235; });
    cv::resize(bars, bars, isMatrix ? bars.size() * 3 * scale : cv::Size(bars.cols * scale, 50 * scale), 0, 0,
               cv::INTER_NEAREST);
    cv::Mat1b label;
    cv::copyMakeBorder(bars, label, 8 * scale, 14 * scale, 10 * scale, 8 * scale, cv::BORDER_CONSTANT, 235);
    if (!isMatrix)
        centreText(label, text, label.rows - 5 * scale, 1.2, 25);
    cv::copyMakeBorder(label, label, 20 * scale, 20 * scale, 20 * scale, 20 * scale, cv::BORDER_CONSTANT, 70);
    return label;
}

std::vector<std::string> randomIsbns(std::size_t count, cv::RNG& random)
{
    constexpr std::array prefixes{"978014143", "978074753", "978140631", "978019273"};
    std::set<std::string> isbns;
    while (isbns.size() < count) {
        std::string digits = fmt::format("{}{:03}", prefixes[random.uniform(0, 4)], random.uniform(0, 1000));
        if (count > 2000)
            digits[8] = static_cast<char>('0' + random.uniform(0, 10));
        isbns.insert(withCheckDigit(digits));
    }
    return {isbns.begin(), isbns.end()};
}

std::string neighbourOf(const std::string& isbn, cv::RNG& random)
{
    std::string digits = isbn;
    char& digit = digits[random.uniform(4, 12)];
    digit = static_cast<char>('0' + (digit - '0' + random.uniform(1, 10)) % 10);
    return withCheckDigit(digits);
}

Hold Hold::random(double scale, double maxTilt, cv::RNG& random)
{
    return {.centre = {random.uniform(0.3, 0.7), random.uniform(0.35, 0.65)},
            .scale = scale,
            .turn = random.uniform(-std::numbers::pi, std::numbers::pi),
            .tilt = random.uniform(0., maxTilt),
            .tiltAxis = random.uniform(0., 2 * std::numbers::pi)};
}

void drawHeld(cv::Mat1f& scene, const cv::Mat1b& thing, const Hold& hold)
{
    cv::Mat1f light = thing;
    const double height = thing.rows;
    for (int finger = 0; finger < hold.fingers; ++finger) {
        const cv::Point2d base(finger == 0 ? 0 : thing.cols, height * (0.75 - 0.13 * finger));
        const cv::Point2d tip = base + cv::Point2d(finger == 0 ? 0.2 : -0.13, -0.06) * height;
        cv::line(light, base, tip, 110, cvRound(0.1 * height));
        cv::line(light, base, tip, 160, cvRound(0.085 * height));
    }
    for (int y = 0; y < light.rows && hold.glare > 0; ++y)
        for (int x = 0; x < light.cols; ++x) {
            const double apart = std::hypot(x - hold.glareAt.x * thing.cols, y - hold.glareAt.y * height) /
                                 (hold.glare * height);
            light(y, x) = std::min(255., std::hypot(light(y, x), 300 * std::exp(-apart * apart / 2)));
        }
    light = light.mul(light);
    cv::GaussianBlur(light, light, {},
                     0.3 / hold.scale); // each of the camera's pixels gathers light over its area

    const auto turned = [](double angle) {
        return cv::Matx33d(std::cos(angle), -std::sin(angle), 0, std::sin(angle), std::cos(angle), 0, 0, 0,
                           1);
    };
    const auto moved = [](double x, double y) { return cv::Matx33d(1, 0, x, 0, 1, y, 0, 0, 1); };
    const cv::Matx33d tilted(std::cos(hold.tilt), 0, 0, 0, 1, 0,
                             std::sin(hold.tilt) / (focalLength * scene.cols / hd.width), 0, 1);
    const cv::Matx33d pose = moved(hold.centre.x * scene.cols, hold.centre.y * scene.rows) *
                             turned(hold.tiltAxis) * tilted * turned(hold.turn - hold.tiltAxis) *
                             cv::Matx33d::diag({hold.scale, hold.scale, 1}) *
                             moved(-thing.cols / 2., -height / 2);
    cv::sqrt(light, light);
    cv::warpPerspective(light, scene, pose, scene.size(), cv::INTER_LINEAR, cv::BORDER_TRANSPARENT);
}

cv::Mat1b coverScene(const cv::Mat1b& cover, int seed)
{
    cv::RNG random = randomFor(seed);
    cv::Mat1f scene = clutteredWall(hd, random);
    Hold hold = Hold::random(hd.height / 3. / std::max(cover.rows, cover.cols), 0.6, random);
    hold.glare = random.uniform(0, 2) * random.uniform(0.06, 0.16);
    hold.glareAt = {random.uniform(0.1, 0.9), random.uniform(0.1, 0.9)};
    hold.fingers = random.uniform(0, 5);
    drawHeld(scene, cover, hold);
    const Exposure exposure{.blur = random.uniform(0.7, 2.2),
                            .shake = random.uniform(0., 4.),
                            .light = random.uniform(0.5, 1.),
                            .noise = 3};
    return exposed(scene, exposure, random);
}

std::vector<cv::Mat1b> barcodeScene(const cv::Mat1b& label, double centimetres, double lensBlur, int frames,
                                    int seed)
{
    constexpr double moduleCentimetres = 0.033;
    cv::RNG random = randomFor(seed);
    const cv::Mat1f wall = clutteredWall(hd, random);
    Hold hold =
        Hold::random(focalLength * moduleCentimetres / centimetres / labelPixelsPerModule, 0.4, random);
    // A fixed focus is set for about 60 cm. The defocus is that of a 1.6 mm aperture, as a standard
    // deviation.
    const double defocus = focalLength * 0.16 * (1 / centimetres - 1. / 60) / 4;
    const double blur = std::hypot(lensBlur * random.uniform(0.75, 1.25), defocus);
    const double light = random.uniform(0.5, 1.);
    std::vector<cv::Mat1b> film;
    for (int frame = 0; frame < frames; ++frame) {
        hold.centre += cv::Point2d(random.gaussian(0.002), random.gaussian(0.002));
        hold.turn += random.gaussian(0.01);
        cv::Mat1f scene = wall.clone();
        drawHeld(scene, label, hold);
        const cv::Point middle(cvRound(hold.centre.x * hd.width), cvRound(hold.centre.y * hd.height));
        film.push_back(compressed(
            exposed(scene, {.blur = blur, .shake = random.uniform(0., 1.5), .light = light, .noise = 3},
                    random),
            cv::Rect(middle - cv::Point(200, 200), cv::Size(400, 400)) & cv::Rect({}, hd)));
    }
    return film;
}

} // namespace curio::test
