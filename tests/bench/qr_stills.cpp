#include "tests/bench/qr_stills.h"

#include "tests/bench/qr_peers.h"

#include <fmt/core.h>
#include <opencv2/imgproc.hpp>

#include <map>

namespace curio::bench {

namespace {

struct Marks {
    test::CodeTally tally;
    std::vector<double> milliseconds;
};

using MarksOfAll = std::array<Marks, readers.size()>;

void printMarks(std::string_view label, const MarksOfAll& all)
{
    fmt::print("{:<14}{:>6}", label, all[0].tally.codes);
    for (const auto& [tally, milliseconds] : all)
        fmt::print(" |{:>7}{:>6}{:>7.2f}{:>7.1f}",
                   tally.codes > 0 ? fmt::format("{:.1f}", tally.percent()) : "-", tally.wrong,
                   quantile(milliseconds, 0.5), quantile(milliseconds, 0.95));
    fmt::print("\n");
}

cv::Mat1f warped(const cv::Mat1b& grey, cv::RNG& random)
{
    const cv::Point2d middle(grey.cols / 2.0, grey.rows / 2.0);
    const double side = std::min(grey.cols, grey.rows);
    const double turn = random.uniform(0.0, 6.28);
    const cv::Point2d lean{random.gaussian(0.2), random.gaussian(0.2)};
    const double bow = random.gaussian(0.15);
    cv::Mat2f sources(grey.size() * 3 / 2);
    for (int y = 0; y < sources.rows; ++y)
        for (int x = 0; x < sources.cols; ++x) {
            cv::Point2d place = (cv::Point2d(x, y) - middle * 1.5) / side;
            place /= std::max(0.1, 1 + lean.dot(place));
            place.y += bow * place.x * place.x;
            const cv::Point2d turned(place.x * std::cos(turn) - place.y * std::sin(turn),
                                     place.x * std::sin(turn) + place.y * std::cos(turn));
            sources(y, x) = cv::Point2f(middle + turned * side);
        }
    cv::Mat1b seen;
    cv::remap(grey, seen, sources, cv::noArray(), cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    return seen;
}

} // namespace

void printStills(std::string_view title, const std::vector<test::Photo>& photos)
{
    std::map<std::string, MarksOfAll> groups;
    MarksOfAll total;
    for (const test::Photo& photo : photos)
        for (std::size_t i = 0; i < readers.size(); ++i) {
            test::TextSet found;
            const double cost = millisecondsFor([&] { found = readers[i].read(photo.grey); });
            for (Marks* marks : {&groups[photo.name.substr(0, photo.name.find('/'))][i], &total[i]}) {
                marks->tally.add(photo, found);
                marks->milliseconds.push_back(cost);
            }
        }

    fmt::print("\n{}\n{:<20}", title, "");
    for (const Reader& reader : readers)
        fmt::print(" | {:<26}", reader.name);
    fmt::print("\n{:<14}{:>6}", "", "codes");
    for (std::size_t i = 0; i < readers.size(); ++i)
        fmt::print(" |{:>7}{:>6}{:>7}{:>7}", "read %", "wrong", "ms", "p95");
    fmt::print("\n");
    for (const auto& [group, marks] : groups)
        printMarks(group, marks);
    printMarks("all", total);
    fmt::print("Curio's median time is {:.1f} times ZXing's. It failed on: {}\n",
               quantile(total[0].milliseconds, 0.5) / quantile(total[1].milliseconds, 0.5),
               total[0].tally.failures);
}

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

} // namespace curio::bench
