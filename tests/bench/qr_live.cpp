#include "tests/bench/qr_live.h"

#include "tests/bench/measure.h"
#include "tests/bench/qr_peers.h"
#include "vision/recognise/qr/scanner.h"

#include <fmt/core.h>
#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <map>

namespace curio::bench {

namespace {

constexpr int framesPerCycle = 3;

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

constexpr int framesPerFilm = 10;
constexpr std::array methods{"ZXing", "each alone", "merged", "live", "live or located"};
using FilmCounts = std::array<int, methods.size()>;

FilmCounts framesReadOf(test::PhotoSetup setup, int seed)
{
    test::PrintedCode& code = setup.codes.front();
    cv::RNG random(seed);
    const cv::Point2d glareStep{random.gaussian(0.03), random.gaussian(0.03)};
    vision::Scanner thorough(vision::Scanner::Pace::Thorough);
    vision::Scanner live;
    FilmCounts counts{};
    for (int i = 0; i < framesPerFilm; ++i) {
        code.centre += cv::Point2d{random.gaussian(0.004), random.gaussian(0.004)};
        code.turn += random.gaussian(0.01);
        code.glareAt += glareStep;
        const cv::Mat1b frame = test::photograph(setup.codes, setup.exposure, seed + i);
        const vision::Scan scan = live.scanNext(test::pictureOf(frame));
        const bool readLive = test::textSetOf(scan.codes).contains(code.text);
        const std::array read{
            readWithZxing(frame).contains(code.text), readWithCurio(frame).contains(code.text),
            test::textSetOf(thorough.scanNext(test::pictureOf(frame)).codes).contains(code.text), readLive,
            readLive || !scan.unreadCodes.empty()};
        std::ranges::transform(counts, read, counts.begin(), std::plus());
    }
    return counts;
}

} // namespace

void printEmptyFrames(std::string_view title, const std::vector<cv::Mat1b>& pictures)
{
    std::vector<double> ours;
    std::vector<double> zxings;
    std::vector<double> ratios;
    int withUnreadCode = 0;
    for (const cv::Mat1b& picture : pictures) {
        const cv::Mat1b frame = as720p(picture);
        vision::Scanner scanner;
        ours.push_back(millisecondsFor([&] {
                           for (int i = 0; i < framesPerCycle; ++i)
                               withUnreadCode +=
                                   scanner.scanNext(test::pictureOf(frame)).unreadCodes.empty() ? 0 : 1;
                       }) /
                       framesPerCycle);
        zxings.push_back(millisecondsFor([&] { readWithZxing(frame); }));
        ratios.push_back(ours.back() / zxings.back());
    }
    fmt::print(
        "Live, no code, {}: {:.2f} ms a 720p frame, ZXing {:.2f}; {:.1f} times as long, at worst {:.1f}; "
        "unread codes in {} of {} frames\n",
        title, meanOf(ours), meanOf(zxings), meanOf(ours) / meanOf(zxings), quantile(ratios, 1),
        withUnreadCode, pictures.size() * framesPerCycle);
}

void printSlowest(const std::vector<test::Photo>& photos)
{
    std::vector<double> frames;
    std::vector<double> stills;
    for (const test::Photo& photo : photos) {
        vision::Scanner scanner;
        for (int i = 0; i <= framesPerCycle; ++i)
            frames.push_back(millisecondsFor([&] { scanner.scanNext(test::pictureOf(photo.grey)); }));
        stills.push_back(millisecondsFor([&] { readWithCurio(photo.grey); }));
    }
    fmt::print("The slowest live frame took {:.0f} ms, and the slowest still {:.0f} times the median\n",
               quantile(frames, 1), quantile(stills, 1) / quantile(stills, 0.5));
}

void printDelay(int seed)
{
    constexpr int films = 60;
    constexpr int maxFrames = 9;
    const test::Exposure exposure{.size = {1280, 720}};
    const cv::Mat1b wall = test::photograph({}, exposure, seed);
    cv::RNG random(seed);
    std::vector<double> delays;
    for (int film = 0; film < films; ++film) {
        const test::PrintedCode code{
            .inverted = film % 4 == 0, .moduleSize = 2 + film / 5.0, .turn = random.uniform(0.0, 6.28)};
        const cv::Mat1b frame = test::photograph({code}, exposure, seed);
        vision::Scanner scanner;
        for (int i = 0; i < film % framesPerCycle; ++i)
            scanner.scanNext(test::pictureOf(wall));
        int frames = 1;
        while (frames < maxFrames && scanner.scanNext(test::pictureOf(frame)).codes.empty())
            ++frames;
        delays.push_back(frames);
    }
    fmt::print(
        "Live, a clear code of 2 to 14 pixels a module: read after {:.2f} frames, at worst {}, in {} films\n",
        meanOf(delays), quantile(delays, 1), films);
}

void printMerging(int seed)
{
    // The severities, past those of the stills, at which single frames begin to fail.
    const std::map<std::string_view, std::pair<double, double>> severities{{"blurred", {0.7, 1.1}},
                                                                           {"shaken", {0.9, 1.4}},
                                                                           {"dim", {0.8, 1.1}},
                                                                           {"glare", {0.9, 1.6}},
                                                                           {"tiny", {1.0, 1.4}}};
    constexpr int films = 20;
    fmt::print("\nFilms read of {}, and frames read of {}\n{:<10}", films, films * framesPerFilm, "");
    for (const char* method : methods)
        fmt::print("{:>18}", method);
    for (const test::Degradation& degradation : test::degradations()) {
        if (!severities.contains(degradation.name))
            continue;
        const auto [mildest, worst] = severities.at(degradation.name);
        FilmCounts filmsRead{};
        FilmCounts framesRead{};
        for (int film = 0; film < films; ++film) {
            const double severity = std::lerp(mildest, worst, film / (films - 1.0));
            const FilmCounts read =
                framesReadOf(degradation.randomSetup(severity, seed + film), seed + film * framesPerFilm);
            for (std::size_t method = 0; method < read.size(); ++method) {
                filmsRead[method] += read[method] > 0 ? 1 : 0;
                framesRead[method] += read[method];
            }
        }
        fmt::print("\n{:<10}", degradation.name);
        for (std::size_t method = 0; method < methods.size(); ++method)
            fmt::print("{:>13},{:>4}", filmsRead[method], framesRead[method]);
    }
    fmt::print("\n");
}

} // namespace curio::bench
