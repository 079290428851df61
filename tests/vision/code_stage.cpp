#include "tests/vision/code_stage.h"

#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>
#include <opencv2/imgproc.hpp>

#include <numbers>

namespace curio::test {

namespace {

constexpr int inkGrey = 35;
constexpr int paperGrey = 215;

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

cv::Mat1b modulesOf(const Tag& tag)
{
    const ZXing::BitMatrix bits = ZXing::MultiFormatWriter(ZXing::BarcodeFormat::QRCode)
                                      .setEccLevel(2 * tag.correction + 1)
                                      .setMargin(0)
                                      .encode(tag.text, 0, 0);
    cv::Mat1b modules(bits.height(), bits.width());
    for (int y = 0; y < modules.rows; ++y)
        for (int x = 0; x < modules.cols; ++x)
            modules(y, x) = bits.get(x, y) ? inkGrey : paperGrey;
    return modules;
}

void roundOff(cv::Mat1b& print, const cv::Mat1b& modules, int scale, const std::array<cv::Point, 3>& finders)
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

/// The tag lying flat, at `scale` pixels a module.
cv::Mat1f printOf(const Tag& tag, const cv::Mat1b& modules, int scale, cv::RNG& random)
{
    cv::Mat1b print;
    cv::resize(modules, print, {}, scale, scale, cv::INTER_NEAREST);
    const int side = print.cols;
    const int inset = scale * 7 / 2;
    const std::array<cv::Point, 3> finders{{{inset, inset}, {side - inset, inset}, {inset, side - inset}}};
    const auto anywhere = [&] { return cv::Point{random.uniform(0, side), random.uniform(0, side)}; };
    if (tag.dotted)
        roundOff(print, modules, scale, finders);
    if (const int run = cvRound(std::abs(tag.spread) * scale); run > 0)
        cv::morphologyEx(print, print, tag.spread > 0 ? cv::MORPH_ERODE : cv::MORPH_DILATE,
                         cv::Mat1b(2 * run + 1, 2 * run + 1, 1));
    if (const int logo = cvRound(tag.logo * side); logo > 0) {
        print(cv::Rect((side - logo) / 2, (side - logo) / 2, logo, logo)) = paperGrey;
        cv::circle(print, {side / 2, side / 2}, logo / 3, 90, scale);
    }
    for (int i = 0; i < tag.scratches; ++i) {
        const cv::Point from = anywhere();
        cv::line(print, from, (from + anywhere()) / 2, i % 2 == 0 ? paperGrey : inkGrey, scale);
    }
    if (tag.lostFinder >= 0)
        cv::circle(print, finders.at(tag.lostFinder), 4 * scale, 150, cv::FILLED);
    if (tag.mirrored)
        cv::flip(print, print, 1);
    const int margin = cvRound(tag.margin * scale);
    cv::copyMakeBorder(print, print, margin, margin, margin, margin, cv::BORDER_CONSTANT, paperGrey);
    return tag.inverted ? cv::Mat1b(inkGrey + paperGrey - print) : print;
}

void shine(const Tag& tag, cv::Mat1f& print, int codeSide, cv::RNG& random)
{
    const cv::Point2d shadeward(random.gaussian(1), random.gaussian(1));
    for (int y = 0; y < print.rows && tag.glare + tag.shadow > 0; ++y)
        for (int x = 0; x < print.cols; ++x) {
            const cv::Point2d place = cv::Point2d(x - print.cols / 2.0, y - print.rows / 2.0) / codeSide;
            const double shade = tag.shadow / (1 + std::exp(-60 * place.dot(shadeward)));
            const double off = cv::norm(place - tag.glareAt) / (tag.glare + 1e-9);
            print(y, x) = print(y, x) * (1 - shade) + 400 * std::exp(-off * off);
        }
}

/// From a place on the tag to the picture.
cv::Matx33d poseOf(const Tag& tag, double sideInPixels, cv::Size size)
{
    constexpr double distance = 3; // code sides
    const auto turned = [](double a) {
        return cv::Matx33d(std::cos(a), -std::sin(a), 0, std::sin(a), std::cos(a), 0, 0, 0, 1);
    };
    return cv::Matx33d(sideInPixels, 0, tag.centre.x * size.width, 0, sideInPixels,
                       tag.centre.y * size.height, 0, 0, 1) *
           turned(tag.turn + tag.tiltAxis) *
           cv::Matx33d(std::cos(tag.tilt), 0, 0, 0, 1, 0, std::sin(tag.tilt) / distance, 0, 1) *
           turned(-tag.tiltAxis);
}

/// Undoes the view of a cylinder from a little above, and the creases.
cv::Point2d unbent(const Tag& tag, cv::Point2d place, int modules, const cv::Vec4d& phases)
{
    if (tag.wrap > 0) {
        if (std::abs(place.x * tag.wrap) >= 1)
            return {9, 9};
        const double angle = std::asin(place.x * tag.wrap);
        const double depth = (1 - std::cos(angle)) / tag.wrap;
        place = {angle / tag.wrap, place.y * (1 + depth / 3) + depth / 3};
    }
    if (tag.crease > 0)
        place += cv::Point2d(std::sin(9 * place.y + phases[0]) * std::sin(6 * place.x + phases[1]),
                             std::sin(10 * place.x + phases[2]) * std::sin(5 * place.y + phases[3])) *
                 (tag.crease / modules);
    return place;
}

void hang(const Tag& tag, cv::Mat1f& scene, cv::RNG& random)
{
    constexpr int fineness = 2; // samples a pixel, each way
    const cv::Mat1b modules = modulesOf(tag);
    const int scale = std::clamp(cvCeil(2 * tag.pitch), 6, 16);
    cv::Mat1f print = printOf(tag, modules, scale, random);
    const int codeSide = modules.cols * scale;
    shine(tag, print, codeSide, random);
    const cv::Vec4d phases{random.gaussian(9), random.gaussian(9), random.gaussian(9), random.gaussian(9)};

    const cv::Matx33d pose = poseOf(tag, tag.pitch * modules.cols, scene.size());
    const float half = 0.5F * print.cols / codeSide + (tag.wrap > 0 ? 0.2F : 0);
    std::vector<cv::Point2f> corners{{-half, -half}, {half, -half}, {half, half}, {-half, half}};
    cv::perspectiveTransform(corners, corners, pose);
    const cv::Rect box = cv::boundingRect(corners) & cv::Rect({}, scene.size());
    const cv::Matx33d back = pose.inv();
    cv::Mat2f sources(box.size() * fineness);
    for (int y = 0; y < sources.rows; ++y)
        for (int x = 0; x < sources.cols; ++x) {
            const double px = box.x + (x + 0.5) / fineness - 0.5;
            const double py = box.y + (y + 0.5) / fineness - 0.5;
            const double* m = back.val;
            const double w = m[6] * px + m[7] * py + m[8];
            const cv::Point2d place =
                unbent(tag, {(m[0] * px + m[1] * py + m[2]) / w, (m[3] * px + m[4] * py + m[5]) / w},
                       modules.cols, phases);
            sources(y, x) = cv::Point2f(place * codeSide + cv::Point2d(print.cols - 1, print.rows - 1) / 2);
        }
    cv::Mat1f fine;
    cv::resize(scene(box), fine, sources.size(), 0, 0, cv::INTER_NEAREST);
    cv::remap(print, fine, sources, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_TRANSPARENT);
    const double cells = random.uniform(1.6, 2.6) * tag.pitch / scale; // radians a pixel of the print
    for (int i = 0; i < static_cast<int>(fine.total()) && tag.onScreen; ++i)
        fine(i) *= 0.65 + 0.3 * std::cos(cells * sources(i)[0]) + 0.3 * std::cos(cells * sources(i)[1]);
    cv::resize(fine, scene(box), box.size(), 0, 0, cv::INTER_AREA);
}

} // namespace

cv::Mat1b photograph(const std::vector<Tag>& tags, const Exposure& exposure, int seed)
{
    cv::RNG random(seed * 7919 + 1);
    cv::Mat1f scene = clutteredWall(exposure.size, random);
    for (const Tag& tag : tags)
        hang(tag, scene, random);
    return exposed(scene, exposure, random);
}

cv::Mat1b exposed(const cv::Mat1f& scene, const Exposure& exposure, cv::RNG& random)
{
    // A lens mixes light, not grey levels, so blur eats into ink. Light is about the square of the grey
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

std::string randomText(int length, cv::RNG& random)
{
    std::string text(length, ' ');
    for (char& letter : text)
        letter = static_cast<char>(random.uniform('a', 'z' + 1));
    return text;
}

} // namespace curio::test
