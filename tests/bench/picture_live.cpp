#include "tests/bench/picture_live.h"

#include "tests/bench/measure.h"
#include "tests/vision/recognise/held_things.h"
#include "vision/pipeline.h"

#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

#include <fstream>
#include <map>
#include <thread>

namespace curio::bench {

namespace {

namespace fs = std::filesystem;

constexpr int rate = 30;
constexpr int leadFrames = 2 * rate; ///< for the cached index to load
constexpr int movingFrames = 14;
constexpr int stillFrames = 24;

void writeFilm(const fs::path& file, const std::vector<cv::Mat1b>& covers)
{
    cv::RNG random(1);
    const cv::Mat1f wall = test::clutteredWall({1280, 720}, random);
    const std::string chroma(wall.total() / 2, '\x80');
    std::ofstream film(file, std::ios::binary);
    film << "YUV4MPEG2 W1280 H720 F" << rate << ":1 Ip A1:1 C420jpeg\n";
    const auto add = [&](const cv::Mat1b& thing, const test::Hold& hold, int frames) {
        cv::Mat1f scene = wall.clone();
        test::drawHeld(scene, thing, hold);
        const cv::Mat1b grey = test::exposed(scene, {.blur = 1.3, .noise = 3}, random);
        for (int frame = 0; frame < frames; ++frame)
            film << "FRAME\n" << std::string_view(grey.ptr<char>(), grey.total()) << chroma;
    };
    const cv::Mat1b unlisted = test::drawnCover(-9);
    add(unlisted, {.scale = 0.4}, leadFrames);
    for (const cv::Mat1b& cover : covers) {
        for (int frame = 0; frame < movingFrames; frame += 2)
            add(unlisted, test::Hold::random(0.5, 0.4, random), 2);
        test::Hold hold = test::Hold::random(240. / cover.rows, 0.4, random);
        for (int frame = 0; frame < stillFrames; frame += 3, hold.turn += 0.01)
            add(cover, hold, 3);
    }
}

Seconds processorTimeOf(std::string_view thread)
{
    for (const fs::directory_entry& task : fs::directory_iterator("/proc/self/task")) {
        std::string name;
        double nanoseconds = 0;
        if (std::getline(std::ifstream(task.path() / "comm"), name) && name == thread &&
            std::ifstream(task.path() / "schedstat") >> nanoseconds)
            return Seconds(nanoseconds / 1e9);
    }
    return {};
}

void play(const fs::path& film, const vision::Targets& targets, std::size_t covers)
{
    vision::Pipeline pipeline({.camera = film, .balls = {rgb(0xff50a0)}});
    pipeline.lookFor(targets);
    pipeline.start();
    const std::int64_t frames = leadFrames + covers * (movingFrames + stillFrames);
    std::optional<Instant> start;
    std::map<std::string, Instant> accepted;
    Seconds usedByLead{};
    for (; pipeline.counts().captured < frames; std::this_thread::sleep_for(2ms)) {
        if (pipeline.counts().captured < leadFrames)
            usedByLead = processorTimeOf("picture matcher");
        for (const vision::Observation& observation : pipeline.takeAll())
            if (const auto* seen = std::get_if<vision::CodeObservation>(&observation)) {
                start = start.value_or(seen->capturedAt);
                for (const vision::Code& code : seen->codes)
                    accepted.emplace(code.text, Clock::now());
            }
    }
    const vision::FrameCounts counts = pipeline.counts();
    fmt::print("live, {} references: of {} frames, {} scanned for QR codes and {} tracked\n",
               targets.pictures.size(), counts.captured, counts.scanned, counts.tracked);
    std::vector<double> delays;
    for (std::size_t i = 0; i < std::min(covers, targets.pictures.size()); ++i)
        if (const auto at = accepted.find(targets.pictures[i].code); at != accepted.end())
            delays.push_back(Seconds(at->second - *start).count() -
                             (leadFrames + i * (movingFrames + stillFrames) + movingFrames) / (1. * rate));
    if (!delays.empty())
        fmt::print("  {} of {} covers accepted, median {:.2f} s and worst {:.2f} s after coming to rest, on "
                   "{:.2f} of a core\n",
                   delays.size(), covers, quantile(delays, 0.5), quantile(delays, 1),
                   (processorTimeOf("picture matcher") - usedByLead).count() * rate / (frames - leadFrames));
}

} // namespace

void measureLive(const vision::Targets& targets, const std::vector<cv::Mat1b>& covers, const fs::path& folder)
{
    writeFilm(folder / "film.y4m", covers);
    play(folder / "film.y4m", {}, covers.size());
    play(folder / "film.y4m", targets, covers.size());
}

double residentMegabytes()
{
    malloc_trim(0);
    double size = 0;
    double pages = 0;
    std::ifstream("/proc/self/statm") >> size >> pages;
    return pages * sysconf(_SC_PAGESIZE) / 1e6;
}

} // namespace curio::bench
