#include "tests/bench/qr_live.h"

#include "tests/bench/qr_peers.h"
#include "vision/codes/scanner.h"

#include <fmt/core.h>
#include <opencv2/imgproc.hpp>

#include <numeric>

namespace curio::bench {

namespace {

constexpr int framesInTurn = 3;

/// A picture of under half the frame's width is tiled, since enlarging it would make it easier.
cv::Mat1b as720p(const cv::Mat1b& picture)
{
    const cv::Size size(1280, 720);
    cv::Mat1b frame;
    if (2 * picture.cols < size.width)
        cv::copyMakeBorder(picture, frame, 0, size.height, 0, size.width, cv::BORDER_REFLECT);
    else
        cv::resize(picture, frame, size);
    return frame(cv::Rect({}, size)).clone();
}

double meanOf(const std::vector<double>& values)
{
    return std::reduce(values.begin(), values.end()) / values.size();
}

} // namespace

void printEmptyFrames(std::string_view title, const std::vector<cv::Mat1b>& pictures)
{
    std::vector<double> ours;
    std::vector<double> zxings;
    std::vector<double> ratios;
    int glimpsed = 0;
    for (const cv::Mat1b& picture : pictures) {
        const cv::Mat1b frame = as720p(picture);
        vision::Scanner scanner;
        ours.push_back(millisecondsFor([&] {
                           for (int i = 0; i < framesInTurn; ++i)
                               glimpsed += scanner.scanNext(test::pictureOf(frame)).glimpses.empty() ? 0 : 1;
                       }) /
                       framesInTurn);
        zxings.push_back(millisecondsFor([&] { readWithZxing(frame); }));
        ratios.push_back(ours.back() / zxings.back());
    }
    fmt::print(
        "Live, no code, {}: {:.2f} ms a 720p frame, ZXing {:.2f}; {:.1f} times as long, at worst {:.1f}; "
        "glimpses in {} of {} frames\n",
        title, meanOf(ours), meanOf(zxings), meanOf(ours) / meanOf(zxings), quantile(ratios, 1), glimpsed,
        pictures.size() * framesInTurn);
}

void printDelay(int seed)
{
    constexpr int films = 60;
    constexpr int mostFrames = 9;
    const test::Exposure exposure{.size = {1280, 720}};
    const cv::Mat1b wall = test::photograph({}, exposure, seed);
    cv::RNG random(seed);
    std::vector<double> delays;
    for (int film = 0; film < films; ++film) {
        const test::Tag tag{
            .inverted = film % 4 == 0, .pitch = 2 + film / 5.0, .turn = random.uniform(0.0, 6.28)};
        const cv::Mat1b frame = test::photograph({tag}, exposure, seed);
        vision::Scanner scanner;
        for (int i = 0; i < film % framesInTurn; ++i)
            scanner.scanNext(test::pictureOf(wall));
        int frames = 1;
        while (frames < mostFrames && scanner.scanNext(test::pictureOf(frame)).codes.empty())
            ++frames;
        delays.push_back(frames);
    }
    fmt::print(
        "Live, a clear code of 2 to 14 pixels a module: read after {:.2f} frames, at worst {}, in {} films\n",
        meanOf(delays), quantile(delays, 1), films);
}

void printMerging(int seed)
{
    constexpr int films = 20;
    constexpr int frames = 10;
    const std::set<std::string_view> kinds{"blurred", "shaken", "dim", "glare", "tiny"};
    fmt::print(
        "\nFilms of {} frames, {} of each kind, in which the code is read\n{:<14}{:>14}{:>14}{:>14}{:>18}\n",
        frames, films, "", "ZXing", "frames alone", "live", "read or glimpsed");
    for (const test::Hardship& hardship : test::hardships()) {
        if (!kinds.contains(hardship.name))
            continue;
        std::array<int, 4> totals{};
        for (int film = 0; film < films; ++film) {
            test::Shoot shoot = hardship.shoot(0.7 + 0.5 * film / films, seed + film);
            test::Tag& tag = shoot.tags.front();
            cv::RNG random(seed + film);
            const cv::Point2d glareStep{random.gaussian(0.03), random.gaussian(0.03)};
            vision::Scanner scanner;
            std::array<bool, 4> got{};
            for (int i = 0; i < frames; ++i) {
                tag.centre += cv::Point2d{random.gaussian(0.004), random.gaussian(0.004)};
                tag.turn += random.gaussian(0.01);
                tag.glareAt += glareStep;
                const cv::Mat1b frame =
                    test::photograph(shoot.tags, shoot.exposure, seed + film * frames + i);
                const vision::Scan scan = scanner.scanNext(test::pictureOf(frame));
                got[0] = got[0] || readWithZxing(frame).contains(tag.text);
                got[1] = got[1] || readWithCurio(frame).contains(tag.text);
                got[2] = got[2] || test::textSetOf(scan.codes).contains(tag.text);
                got[3] = got[3] || got[2] || !scan.glimpses.empty();
            }
            std::ranges::transform(totals, got, totals.begin(), std::plus());
        }
        fmt::print("{:<14}{:>14}{:>14}{:>14}{:>18}\n", hardship.name, totals[0], totals[1], totals[2],
                   totals[3]);
    }
}

} // namespace curio::bench
