#include "vision/eyes.h"

#include "common/mailbox.h"
#include "vision/ball_watch.h"
#include "vision/camera/camera.h"
#include "vision/camera/pacer.h"
#include "vision/codes/scanner.h"
#include "vision/frame_slot.h"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <thread>
#include <utility>

namespace curio::vision {

namespace {

constexpr Seconds lightScanInterval = 250ms;
constexpr int scannerNiceness = 5;
constexpr Seconds longestWait = 1s; ///< between two signs of life

/// On Linux each thread has its own niceness.
void giveWayToOtherThreads()
{
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + scannerNiceness);
}

} // namespace

struct Eyes::State {
    explicit State(EyesOptions chosen)
        : options(std::move(chosen)),
          ballWatch(options.balls, [this](std::string message) { tell(false, std::move(message)); })
    {}

    void runCamera(const std::stop_token& stop);
    void runTracker(const std::stop_token& stop);
    void runScanner(const std::stop_token& stop);
    void forNewFrames(const char* worker, const std::stop_token& stop,
                      const std::function<void(const Frame&)>& work);
    void tell(bool working, std::string message);
    void wake() const;

    const EyesOptions options;
    BallWatch ballWatch;
    FrameSlot frames;
    Mailbox<Observation> observations;
    std::atomic<ScanEffort> scanEffort = ScanEffort::Full;
    std::atomic<std::int64_t> captured = 0;
    std::atomic<std::int64_t> tracked = 0;
    std::atomic<std::int64_t> scanned = 0;

    std::mutex mutex; ///< guards the next three
    Scene scene;
    std::optional<BallSighting> newestBalls;
    std::optional<Frame> lessonFrame;

    std::vector<std::jthread> threads; ///< last, so that they end before what they use
};

void Eyes::State::runCamera(const std::stop_token& stop)
{
    const auto pulse = options.vitals.enrol("camera");
    const auto posedScene = [this] {
        const std::scoped_lock lock(mutex);
        return scene;
    };
    const auto onFrame = [this](const Frame& frame) {
        ballWatch.keepIfSampled(frame);
        ++captured;
        frames.put(frame);
    };
    const auto onNews = [this](const DeviceNews& news) {
        if (!news.working)
            frames.goDark();
        tell(news.working, news.message);
    };
    Camera(SourceFinder(options.camera, posedScene), {onFrame, onNews, [&pulse] { pulse->beat(); }})
        .run(stop);
    frames.goDark();
    if (!stop.stop_requested())
        ballWatch.noteEnd(captured);
}

void Eyes::State::runTracker(const std::stop_token& stop)
{
    forNewFrames("ball tracker", stop, [this](const Frame& frame) {
        BallSighting sighting = ballWatch.track(frame);
        std::optional<Frame> shown = ballWatch.lessonFrame(frame);
        {
            const std::scoped_lock lock(mutex);
            newestBalls = std::move(sighting);
            lessonFrame = std::move(shown);
        }
        ++tracked;
        wake();
    });
}

void Eyes::State::runScanner(const std::stop_token& stop)
{
    giveWayToOtherThreads();
    Scanner scanner;
    forNewFrames("code scanner", stop, [&](const Frame& frame) {
        const Instant began = Clock::now();
        auto [codes, glimpses] = scanner.scanNext(frame.picture);
        const bool found = !codes.empty() || !glimpses.empty();
        observations.post(
            CodeSighting{frame.capturedAt, frame.picture.size, std::move(codes), std::move(glimpses)});
        ++scanned;
        if (found)
            wake();
        if (scanEffort == ScanEffort::Light)
            sleepUntil(began + lightScanInterval, stop);
    });
}

/// A frame that makes the work throw is skipped, and a run of them is told once.
void Eyes::State::forNewFrames(const char* worker, const std::stop_token& stop,
                               const std::function<void(const Frame&)>& work)
{
    bool failing = false;
    std::int64_t wanted = 0;
    for (const auto pulse = options.vitals.enrol(worker); !stop.stop_requested(); pulse->beat()) {
        const std::optional<Frame> frame = frames.await(wanted, stop, longestWait);
        if (!frame)
            continue;
        wanted = frame->index + 1;
        try {
            work(*frame);
            if (std::exchange(failing, false))
                tell(true, fmt::format("the {} is working again", worker));
        } catch (const std::exception& failure) {
            if (!std::exchange(failing, true))
                tell(false, fmt::format("the {} failed: {}", worker, failure.what()));
        }
    }
}

void Eyes::State::tell(bool working, std::string message)
{
    observations.post(DeviceNews{DeviceNews::Device::Camera, working, std::move(message)});
}

void Eyes::State::wake() const
{
    if (options.wake)
        options.wake();
}

Eyes::Eyes(EyesOptions options) : state_(std::make_unique<State>(std::move(options))) {}

Eyes::~Eyes()
{
    for (std::jthread& thread : state_->threads)
        thread.request_stop();
}

void Eyes::start()
{
    if (!state_->threads.empty())
        return;
    state_->threads.emplace_back(std::bind_front(&State::runCamera, state_.get()));
    state_->threads.emplace_back(std::bind_front(&State::runScanner, state_.get()));
    if (!state_->options.balls.empty())
        state_->threads.emplace_back(std::bind_front(&State::runTracker, state_.get()));
}

std::vector<Observation> Eyes::collect()
{
    std::vector<Observation> observations = state_->observations.collect();
    const std::scoped_lock lock(state_->mutex);
    if (std::optional<BallSighting> balls = std::exchange(state_->newestBalls, std::nullopt))
        observations.emplace_back(std::move(*balls));
    return observations;
}

std::optional<Frame> Eyes::newestFrame() const
{
    const std::optional<Frame> frame = state_->frames.inView();
    const std::scoped_lock lock(state_->mutex);
    return frame && state_->lessonFrame ? state_->lessonFrame : frame;
}

void Eyes::teach(const Lesson& lesson)
{
    state_->ballWatch.teach(lesson);
}

void Eyes::setScanEffort(ScanEffort effort)
{
    state_->scanEffort = effort;
}

void Eyes::pose(Scene scene)
{
    const std::scoped_lock lock(state_->mutex);
    state_->scene = std::move(scene);
}

FrameCounts Eyes::counts() const
{
    return {state_->captured, state_->tracked, state_->scanned};
}

} // namespace curio::vision
