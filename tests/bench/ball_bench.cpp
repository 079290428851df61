// ball_bench FOLDER...: accuracy and time of our tracker and its peers, on each folder's labelled clips.
#include "tests/bench/ball_peers.h"
#include "tests/vision/ball_score.h"
#include "vision/ball/tracker.h"
#include "vision/camera/file/file_reader.h"

#include <fmt/core.h>
#include <opencv2/core/utility.hpp>

#include <array>
#include <ctime>
#include <numeric>
#include <span>

namespace curio::bench {

namespace {

constexpr std::array contenders{"Curio", "HSV pipeline", "CamShift"};
constexpr std::size_t yardstick = 1;

struct Run {
    test::BallTally tally;
    std::vector<double> milliseconds;
};

/// One for each contender.
using Runs = std::array<Run, contenders.size()>;

/// Unlike the wall clock, this stands still while other programs have the processor.
Milliseconds threadTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// The contenders take turns at each frame, so that a busy moment slows all of them.
Runs race(const test::LabelledClip& clip)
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
            const Milliseconds start = threadTime();
            const std::optional<CameraPoint> found = track();
            run.milliseconds.push_back((threadTime() - start).count());
            run.tally.add(clip, frame->index, found);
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

double meanOf(const std::vector<double>& values)
{
    return std::reduce(values.begin(), values.end()) / values.size();
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double leastOf(const std::vector<double>& values)
{
    return std::ranges::min(values);
}

/// One figure over all the clips that have it. Every clip weighs the same, whatever its length.
std::optional<double> overClips(std::span<const Runs> clips, std::size_t contender, auto figure, auto combine)
{
    std::vector<double> values;
    for (const Runs& runs : clips)
        if (const std::optional<double> value = figure(runs[contender]))
            values.push_back(*value);
    return values.empty() ? std::nullopt : std::optional(combine(values));
}

std::string cell(std::optional<double> figure, int decimals)
{
    return figure ? fmt::format("{:10.{}f}", *figure, decimals) : fmt::format("{:>10}", "-");
}

void printRow(std::string_view name, std::span<const Runs> clips, std::size_t contender)
{
    const auto hits = [](const Run& run) { return run.tally.hitPercent(); };
    const auto falses = [](const Run& run) { return run.tally.falsePercent(); };
    const auto jitter = [](const Run& run) { return run.tally.jitter(); };
    const auto time = [&](std::size_t whose, auto average) {
        return *overClips(clips, whose, [&](const Run& run) { return average(run.milliseconds); }, average);
    };
    fmt::print("{:<26}{}{}{}{}{}{}{}\n", name, cell(overClips(clips, contender, hits, meanOf), 1),
               cell(overClips(clips, contender, hits, leastOf), 1),
               cell(overClips(clips, contender, falses, meanOf), 1),
               cell(overClips(clips, contender, jitter, meanOf), 3), cell(time(contender, medianOf), 3),
               cell(time(contender, meanOf), 3), cell(time(yardstick, meanOf) / time(contender, meanOf), 1));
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
        printRow("  Curio, " + clip.film.stem().string(), {&clips.emplace_back(race(clip)), 1}, 0);
    for (std::size_t contender = 0; contender < contenders.size(); ++contender)
        printRow(contenders[contender], clips, contender);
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
