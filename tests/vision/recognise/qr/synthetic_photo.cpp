#include "tests/vision/recognise/qr/synthetic_photo.h"

#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>
#include <opencv2/imgproc.hpp>

#include <numbers>

namespace curio::test {

namespace {

constexpr int inkGrey = 35;
constexpr int paperGrey = 215;

void drawAsDots(cv::Mat1b& print, const cv::Mat1b& modules, int scale,
                const std::array<cv::Point, 3>& finders)
{
    cv::Mat1b dot(scale, scale, paperGrey);
    cv::circle(dot, {scale / 2, scale / 2}, scale * 2 / 5, 0, cv::FILLED);
    print = cv::max(print, cv::repeat(dot, modules.rows, modules.cols));
    for (const cv::Point centre : finders) {
        const cv::Point half(scale * 7 / 2 + 1, scale * 7 / 2 + 1);
        cv::rectangle(print, centre - half, centre + half, paperGrey, cv::FILLED);
        for (const int across : {7, 5, 3})
            cv::circle(print, centre, scale * across / 2, across == 5 ? paperGrey : inkGrey, cv::FILLED);
    }
}

/// The code lying flat, at `scale` pixels a module.
cv::Mat1f printOf(const PrintedCode& code, const cv::Mat1b& modules, int scale, cv::RNG& random)
{
    cv::Mat1b print;
    cv::resize(modules, print, {}, scale, scale, cv::INTER_NEAREST);
    const int side = print.cols;
    const int inset = scale * 7 / 2;
    const std::array<cv::Point, 3> finders{{{inset, inset}, {side - inset, inset}, {inset, side - inset}}};
    const auto anywhere = [&] { return cv::Point{random.uniform(0, side), random.uniform(0, side)}; };
    if (code.dotted)
        drawAsDots(print, modules, scale, finders);
    if (const int spread = cvRound(std::abs(code.spread) * scale); spread > 0)
        cv::morphologyEx(print, print, code.spread > 0 ? cv::MORPH_ERODE : cv::MORPH_DILATE,
                         cv::Mat1b(2 * spread + 1, 2 * spread + 1, 1));
    if (const int logo = cvRound(code.logo * side); logo > 0) {
        print(cv::Rect((side - logo) / 2, (side - logo) / 2, logo, logo)) = paperGrey;
        cv::circle(print, {side / 2, side / 2}, logo / 3, 90, scale);
    }
    for (int i = 0; i < code.scratches; ++i) {
        const cv::Point from = anywhere();
        cv::line(print, from, (from + anywhere()) / 2, i % 2 == 0 ? paperGrey : inkGrey, scale);
    }
    if (code.lostFinder >= 0)
        cv::circle(print, finders.at(code.lostFinder), 4 * scale, 150, cv::FILLED);
    if (code.mirrored)
        cv::flip(print, print, 1);
    const int margin = cvRound(code.quietZone * scale);
    cv::copyMakeBorder(print, print, margin, margin, margin, margin, cv::BORDER_CONSTANT, paperGrey);
    return code.inverted ? cv::Mat1b(inkGrey + paperGrey - print) : print;
}

void addGlareAndShadow(const PrintedCode& code, cv::Mat1f& print, int codeSide, cv::RNG& random)
{
    const cv::Point2d towardsShadow(random.gaussian(1), random.gaussian(1));
    for (int y = 0; y < print.rows && code.glare + code.shadow > 0; ++y)
        for (int x = 0; x < print.cols; ++x) {
            const cv::Point2d position = cv::Point2d(x - print.cols / 2.0, y - print.rows / 2.0) / codeSide;
            const double shade = code.shadow / (1 + std::exp(-60 * position.dot(towardsShadow)));
            const double off = cv::norm(position - code.glareAt) / (code.glare + 1e-9);
            print(y, x) = print(y, x) * (1 - shade) + 400 * std::exp(-off * off);
        }
}

/// The homography from the code to the picture.
cv::Matx33d poseOf(const PrintedCode& code, double sideInPixels, cv::Size size)
{
    constexpr double distance = 3; // code sides
    const auto rotated = [](double a) {
        return cv::Matx33d(std::cos(a), -std::sin(a), 0, std::sin(a), std::cos(a), 0, 0, 0, 1);
    };
    return cv::Matx33d(sideInPixels, 0, code.centre.x * size.width, 0, sideInPixels,
                       code.centre.y * size.height, 0, 0, 1) *
           rotated(code.turn + code.tiltAxis) *
           cv::Matx33d(std::cos(code.tilt), 0, 0, 0, 1, 0, std::sin(code.tilt) / distance, 0, 1) *
           rotated(-code.tiltAxis);
}

/// Undoes the view of a cylinder from a little above, and the creases.
cv::Point2d unwarped(const PrintedCode& code, cv::Point2d position, int modules, const cv::Vec4d& phases)
{
    if (code.wrap > 0) {
        if (std::abs(position.x * code.wrap) >= 1)
            return {9, 9};
        const double angle = std::asin(position.x * code.wrap);
        const double depth = (1 - std::cos(angle)) / code.wrap;
        position = {angle / code.wrap, position.y * (1 + depth / 3) + depth / 3};
    }
    if (code.crease > 0)
        position +=
            cv::Point2d(std::sin(9 * position.y + phases[0]) * std::sin(6 * position.x + phases[1]),
                        std::sin(10 * position.x + phases[2]) * std::sin(5 * position.y + phases[3])) *
            (code.crease / modules);
    return position;
}

void drawCode(const PrintedCode& code, cv::Mat1f& scene, cv::RNG& random)
{
    constexpr int supersampling = 2; // samples a pixel, each way
    const cv::Mat1f ink = encodeModules(code.text, code.correction);
    cv::Mat1b modules(ink.size(), paperGrey);
    modules.setTo(inkGrey, ink > 0);
    const int scale = std::clamp(cvCeil(2 * code.moduleSize), 6, 16);
    cv::Mat1f print = printOf(code, modules, scale, random);
    const int codeSide = modules.cols * scale;
    addGlareAndShadow(code, print, codeSide, random);
    const cv::Vec4d phases{random.gaussian(9), random.gaussian(9), random.gaussian(9), random.gaussian(9)};

    const cv::Matx33d pose = poseOf(code, code.moduleSize * modules.cols, scene.size());
    const float half = 0.5F * print.cols / codeSide + (code.wrap > 0 ? 0.2F : 0);
    std::vector<cv::Point2f> corners{{-half, -half}, {half, -half}, {half, half}, {-half, half}};
    cv::perspectiveTransform(corners, corners, pose);
    const cv::Rect box = cv::boundingRect(corners) & cv::Rect({}, scene.size());
    const cv::Matx33d inverse = pose.inv();
    cv::Mat2f sources(box.size() * supersampling);
    for (int y = 0; y < sources.rows; ++y)
        for (int x = 0; x < sources.cols; ++x) {
            const double px = box.x + (x + 0.5) / supersampling - 0.5;
            const double py = box.y + (y + 0.5) / supersampling - 0.5;
            const double* m = inverse.val;
            const double w = m[6] * px + m[7] * py + m[8];
            const cv::Point2d position =
                unwarped(code, {(m[0] * px + m[1] * py + m[2]) / w, (m[3] * px + m[4] * py + m[5]) / w},
                         modules.cols, phases);
            sources(y, x) =
                cv::Point2f(position * codeSide + cv::Point2d(print.cols - 1, print.rows - 1) / 2);
        }
    cv::Mat1f fine;
    cv::resize(scene(box), fine, sources.size(), 0, 0, cv::INTER_NEAREST);
    cv::remap(print, fine, sources, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_TRANSPARENT);
    const double cells = random.uniform(1.6, 2.6) * code.moduleSize / scale; // radians a pixel of the print
    for (int i = 0; i < static_cast<int>(fine.total()) && code.onScreen; ++i)
        fine(i) *= 0.65 + 0.3 * std::cos(cells * sources(i)[0]) + 0.3 * std::cos(cells * sources(i)[1]);
    cv::resize(fine, scene(box), box.size(), 0, 0, cv::INTER_AREA);
}

} // namespace

cv::Mat1b photograph(const std::vector<PrintedCode>& codes, const Exposure& exposure, int seed)
{
    cv::RNG random(seed * 7919 + 1);
    cv::Mat1f scene = clutteredWall(exposure.size, random);
    for (const PrintedCode& code : codes)
        drawCode(code, scene, random);
    return exposed(scene, exposure, random);
}

cv::Mat1f clutteredWall(cv::Size size, cv::RNG& random)
{
    cv::Mat1b wall(size, 120);
    for (int i = 0; i < size.area() / 2500; ++i) {
        const cv::Point at(random.uniform(0, size.width), random.uniform(0, size.height));
        const cv::Point extent(random.uniform(6, 90), random.uniform(6, 90));
        const int grey = random.uniform(20, 235);
        const int thickness = random.uniform(0, 2) == 0 ? cv::FILLED : random.uniform(1, 6);
        if (i % 3 == 0)
            cv::rectangle(wall, at, at + extent, grey, thickness);
        else if (i % 3 == 1)
            cv::circle(wall, at, extent.x / 2, grey, thickness, cv::LINE_AA);
        else
            cv::putText(wall, randomText(8, random), at, cv::FONT_HERSHEY_DUPLEX, extent.x / 70.0, grey, 2);
    }
    return wall;
}

cv::Mat1b exposed(const cv::Mat1f& scene, const Exposure& exposure, cv::RNG& random)
{
    // A lens mixes light, not grey levels, so blur thins the ink. Light is about the square of the grey
    // level.
    cv::Mat1f seen = scene.mul(scene);
    cv::GaussianBlur(seen, seen, {}, exposure.blur);
    if (exposure.shake > 0) {
        const int reach = cvCeil(exposure.shake / 2);
        const double angle = random.uniform(0.0, std::numbers::pi);
        cv::Mat1f streak(2 * reach + 1, 2 * reach + 1, 0.F);
        for (int step = -50; step <= 50; ++step) {
            const cv::Point2d along =
                cv::Point2d(std::cos(angle), std::sin(angle)) * (exposure.shake * step / 100);
            streak(cv::Point(along) + cv::Point(reach, reach)) += 1.F / 101;
        }
        cv::filter2D(seen, seen, -1, streak);
    }
    cv::sqrt(cv::abs(seen), seen);
    cv::Mat1f noise(seen.size());
    random.fill(noise, cv::RNG::NORMAL, 0, exposure.noise);
    return cv::Mat1f(seen * exposure.light + noise);
}

Picture pictureOf(const cv::Mat1b& grey)
{
    return {.size = {grey.cols, grey.rows}, .y = {grey.data, static_cast<int>(grey.step)}};
}

cv::Mat1f encodeModules(const std::string& text, int correction)
{
    const ZXing::BitMatrix bits = ZXing::MultiFormatWriter(ZXing::BarcodeFormat::QRCode)
                                      .setEccLevel(2 * correction + 1)
                                      .setMargin(0)
                                      .encode(text, 0, 0);
    cv::Mat1f ink(bits.height(), bits.width());
    for (int y = 0; y < ink.rows; ++y)
        for (int x = 0; x < ink.cols; ++x)
            ink(y, x) = bits.get(x, y) ? 1 : -1;
    return ink;
}

std::string randomText(int length, cv::RNG& random)
{
    std::string text(length, ' ');
    for (char& letter : text)
        letter = static_cast<char>(random.uniform('a', 'z' + 1));
    return text;
}

} // namespace curio::test
