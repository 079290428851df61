// qr_bench [--seed N] FOLDER...: accuracy and time of our scanner and its peers. A folder holds labelled
// pictures, or else films with no code in them. The seed picks the drawn pictures, and how the first folder's
// are worsened.
#include "tests/bench/measure.h"
#include "tests/bench/qr_live.h"
#include "tests/bench/qr_peers.h"
#include "vision/camera/file/file_reader.h"

#include <fmt/core.h>
#include <opencv2/imgproc.hpp>

#include <map>
#include <span>

namespace curio::bench {

namespace {

namespace fs = std::filesystem;

struct Results {
    test::ReadScore score;
    std::vector<double> milliseconds;
};

using ResultsByReader = std::array<Results, readers.size()>;

void printResults(std::string_view label, const ResultsByReader& all)
{
    fmt::print("{:<14}{:>6}", label, all[0].score.codes);
    for (const auto& [score, milliseconds] : all)
        fmt::print(" |{:>7}{:>6}{:>7.2f}{:>7.1f}",
                   score.codes > 0 ? fmt::format("{:.1f}", score.percent()) : "-", score.wrong,
                   quantile(milliseconds, 0.5), quantile(milliseconds, 0.95));
    fmt::print("\n");
}

cv::Mat1f warped(const cv::Mat1b& grey, cv::RNG& random)
{
    const cv::Point2d middle(grey.cols / 2.0, grey.rows / 2.0);
    const double side = std::min(grey.cols, grey.rows);
    const double turn = random.uniform(0.0, 6.28);
    const cv::Point2d perspective{random.gaussian(0.2), random.gaussian(0.2)};
    const double bow = random.gaussian(0.15);
    cv::Mat2f sources(grey.size() * 3 / 2);
    for (int y = 0; y < sources.rows; ++y)
        for (int x = 0; x < sources.cols; ++x) {
            cv::Point2d position = (cv::Point2d(x, y) - middle * 1.5) / side;
            position /= std::max(0.1, 1 + perspective.dot(position));
            position.y += bow * position.x * position.x;
            const cv::Point2d turned(position.x * std::cos(turn) - position.y * std::sin(turn),
                                     position.x * std::sin(turn) + position.y * std::cos(turn));
            sources(y, x) = cv::Point2f(middle + turned * side);
        }
    cv::Mat1b seen;
    cv::remap(grey, seen, sources, cv::noArray(), cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    return seen;
}

/// Each reader's share of codes read, wrong reads and time, for each group of photos and for all.
void printStills(std::string_view title, const std::vector<test::Photo>& photos)
{
    std::map<std::string, ResultsByReader> groups;
    ResultsByReader total;
    for (const test::Photo& photo : photos)
        for (std::size_t i = 0; i < readers.size(); ++i) {
            test::TextSet found;
            const double cost = millisecondsFor([&] { found = readers[i].read(photo.grey); });
            for (Results* results : {&groups[photo.name.substr(0, photo.name.find('/'))][i], &total[i]}) {
                results->score.add(photo, found);
                results->milliseconds.push_back(cost);
            }
        }

    fmt::print("\n{}\n{:<20}", title, "");
    for (const Reader& reader : readers)
        fmt::print(" | {:<26}", reader.name);
    fmt::print("\n{:<14}{:>6}", "", "codes");
    for (std::size_t i = 0; i < readers.size(); ++i)
        fmt::print(" |{:>7}{:>6}{:>7}{:>7}", "read %", "wrong", "ms", "p95");
    fmt::print("\n");
    for (const auto& [group, results] : groups)
        printResults(group, results);
    printResults("all", total);
    fmt::print("Curio's median time is {:.1f} times ZXing's. It failed on: {}\n",
               quantile(total[0].milliseconds, 0.5) / quantile(total[1].milliseconds, 0.5),
               total[0].score.failures);
}

/// The photos that hold a code, each bent, tilted, and then blurred, shaken, shrunk or dimmed.
std::vector<test::Photo> worsened(const std::vector<test::Photo>& photos, int seed)
{
    constexpr std::array kinds{"blurred", "shaken", "shrunk", "dim"};
    cv::RNG random(seed);
    std::vector<test::Photo> worse;
    for (const test::Photo& photo : photos)
        for (std::size_t kind = 0; kind < kinds.size() && !photo.texts.empty(); ++kind) {
            cv::Mat1f scene = warped(photo.grey, random);
            const double severity = random.uniform(0.0, 1.0);
            const double scale = std::lerp(0.6, 0.35, severity);
            if (kind == 2)
                cv::resize(scene, scene, {}, scale, scale, cv::INTER_AREA);
            const test::Exposure exposure{.blur = kind == 0 ? std::lerp(1, 2.6, severity) : 0.3,
                                          .shake = kind == 1 ? std::lerp(3, 9, severity) : 0,
                                          .light = kind == 3 ? std::lerp(0.3, 0.1, severity) : 1,
                                          .noise = kind == 3 ? 4.0 : 2.0};
            worse.push_back({fmt::format("{}/{}", kinds[kind], photo.name),
                             test::exposed(scene, exposure, random), photo.texts});
        }
    return worse;
}

std::vector<cv::Mat1b> framesOfFilms(const fs::path& folder)
{
    constexpr int everyNth = 5;
    std::vector<cv::Mat1b> frames;
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
        if (file.path().extension() != ".mp4")
            continue;
        vision::FileReader film(file.path());
        while (const std::optional<vision::Frame> frame = film.next())
            if (frame->index % everyNth == 0)
                frames.push_back(test::greyOf(frame->picture));
    }
    return frames;
}

void printFolder(const fs::path& folder, std::optional<int> seedToWorsen)
{
    const std::string name = folder.filename().string();
    if (!fs::exists(folder / "truth.json")) {
        fmt::print("\n");
        printEmptyFrames("films in " + name, framesOfFilms(folder));
        return;
    }
    const std::vector<test::Photo> photos = test::labelledPhotos(folder);
    printStills(name, photos);
    printSlowest(photos);
    std::vector<cv::Mat1b> empty;
    for (const test::Photo& photo : photos)
        if (photo.texts.empty())
            empty.push_back(photo.grey);
    printEmptyFrames(name, empty);
    if (seedToWorsen)
        printStills(name + ", warped and worsened", worsened(photos, *seedToWorsen));
}

void printDrawn(int seed)
{
    constexpr int photosEach = 48;
    std::vector<test::Photo> photos;
    for (const test::Degradation& degradation : test::degradations()) {
        // A sheet holds as many codes as another degradation's whole set.
        const int count = degradation.name == "many" ? 2 : photosEach;
        std::ranges::move(test::syntheticPhotos(degradation, count, 1, seed + std::ssize(photos)),
                          std::back_inserter(photos));
    }
    printStills(fmt::format("drawn, seed {}", seed), photos);
    printSlowest(photos);
}

} // namespace

} // namespace curio::bench

int main(int count, char** arguments)
try {
    using namespace curio::bench;
    std::span folders(arguments + 1, count - 1);
    int seed = 1;
    if (folders.size() >= 2 && folders[0] == std::string_view("--seed")) {
        seed = std::stoi(folders[1]);
        folders = folders.subspan(2);
    }
    cv::setNumThreads(0);
    for (const char* folder : folders)
        printFolder(folder, folder == folders.front() ? std::optional(seed) : std::nullopt);
    printDrawn(seed);
    printDelay(seed);
    printMerging(seed);
    return 0;
} catch (const std::exception& failure) {
    fmt::print(stderr, "qr_bench: {}\n", failure.what());
    return 1;
}
