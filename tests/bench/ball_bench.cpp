// ball_bench FOLDER...: accuracy and time of our tracker and its peers, on each folder's labelled clips.
#include "tests/bench/ball_peers.h"
#include "tests/bench/measure.h"
#include "tests/vision/ball/labelled_clip.h"
#include "vision/ball/tracker.h"
#include "vision/camera/file/file_reader.h"

#include <fmt/core.h>
#include <opencv2/core/utility.hpp>

#include <array>
#include <span>

namespace curio::bench {

namespace {

constexpr std::array trackerNames{"Curio", "HSV pipeline", "CamShift"};
constexpr std::size_t baseline = 1;

struct Run {
    test::TrackingScore score;
    std::vector<double> milliseconds;
};

/// One for each tracker.
using Runs = std::array<Run, trackerNames.size()>;

/// The trackers take turns at each frame, so that a busy moment slows all of them.
Runs runClip(const test::LabelledClip& clip)
{
    vision::FileReader film(clip.film);
    std::optional<vision::Frame> frame = film.next();
    while (frame.value().index < clip.sample.frame)
        frame = film.next();
    vision::Tracker ours(frame->picture, clip.sample);
    HsvPipeline hsv(bgrOf(frame->picture), clip.sample);
    CamShift camShift(bgrOf(frame->picture), clip.sample);

    Runs runs;
    for (; frame; frame = film.next()) {
        const auto time = [&](Run& run, auto track) {
            std::optional<CameraPoint> found;
            run.milliseconds.push_back(millisecondsFor([&] { found = track(); }));
            run.score.add(clip, frame->index, found);
        };
        time(runs[0], [&] {
            const auto ball = ours.track(frame->picture, frame->capturedAt);
            return ball ? std::optional(ball->centre) : std::nullopt;
        });
        const cv::Mat3b bgr = bgrOf(frame->picture);
        time(runs[1], [&] { return hsv.track(bgr); });
        time(runs[2], [&] { return camShift.track(bgr); });
    }
    return runs;
}

double medianOf(const std::vector<double>& values)
{
    return quantile(values, 0.5);
}

double minOf(const std::vector<double>& values)
{
    return std::ranges::min(values);
}

/// One figure over all the clips that have it. Every clip weighs the same, whatever its length.
std::optional<double> overClips(std::span<const Runs> clips, std::size_t tracker, auto figure, auto combine)
{
    std::vector<double> values;
    for (const Runs& runs : clips)
        if (const std::optional<double> value = figure(runs[tracker]))
            values.push_back(*value);
    return values.empty() ? std::nullopt : std::optional(combine(values));
}

std::string cell(std::optional<double> figure, int decimals)
{
    return figure ? fmt::format("{:10.{}f}", *figure, decimals) : fmt::format("{:>10}", "-");
}

void printRow(std::string_view name, std::span<const Runs> clips, std::size_t tracker)
{
    const auto hits = [](const Run& run) { return run.score.hitPercent(); };
    const auto falsePositives = [](const Run& run) { return run.score.falsePercent(); };
    const auto jitter = [](const Run& run) { return run.score.jitter(); };
    const auto time = [&](std::size_t which, auto average) {
        return *overClips(clips, which, [&](const Run& run) { return average(run.milliseconds); }, average);
    };
    fmt::print("{:<26}{}{}{}{}{}{}{}\n", name, cell(overClips(clips, tracker, hits, meanOf), 1),
               cell(overClips(clips, tracker, hits, minOf), 1),
               cell(overClips(clips, tracker, falsePositives, meanOf), 1),
               cell(overClips(clips, tracker, jitter, meanOf), 3), cell(time(tracker, medianOf), 3),
               cell(time(tracker, meanOf), 3), cell(time(baseline, meanOf) / time(tracker, meanOf), 1));
}

void printFolder(const std::filesystem::path& folder)
{
    const auto labelled = test::LabelledClip::allIn(folder);
    if (labelled.empty())
        throw std::runtime_error(folder.string() + " holds no NAME.mp4 with a NAME.json beside it");
    fmt::print("\n{:<26}{:>10}{:>10}{:>10}{:>10}{:>10}{:>10}{:>10}\n", "Ball: " + folder.filename().string(),
               "hit %", "worst %", "absent %", "jitter px", "median ms", "mean ms", "x HSV");
    std::vector<Runs> clips;
    for (const test::LabelledClip& clip : labelled)
        printRow("  Curio, " + clip.film.stem().string(), {&clips.emplace_back(runClip(clip)), 1}, 0);
    for (std::size_t tracker = 0; tracker < trackerNames.size(); ++tracker)
        printRow(trackerNames[tracker], clips, tracker);
}

} // namespace

} // namespace curio::bench

int main(int count, char** arguments)
try {
    if (count < 2) {
        fmt::print(stderr, "usage: ball_bench FOLDER...\n");
        return 2;
    }
    cv::setNumThreads(1);
    for (const char* folder : std::span(arguments + 1, count - 1))
        curio::bench::printFolder(folder);
    return 0;
} catch (const std::exception& failure) {
    fmt::print(stderr, "ball_bench: {}\n", failure.what());
    return 1;
}
