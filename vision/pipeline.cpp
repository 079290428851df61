#include "vision/pipeline.h"

#include "common/threads/message_queue.h"
#include "vision/ball_watch.h"
#include "vision/camera/camera.h"
#include "vision/camera/pacer.h"
#include "vision/frame_slot.h"
#include "vision/recognise/qr/scanner.h"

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

struct Pipeline::State {
    explicit State(PipelineOptions chosen)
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

    const PipelineOptions options;
    BallWatch ballWatch;
    FrameSlot frames;
    MessageQueue<Observation> observations;
    std::atomic<ScanEffort> scanEffort = ScanEffort::Full;
    std::atomic<std::int64_t> captured = 0;
    std::atomic<std::int64_t> tracked = 0;
    std::atomic<std::int64_t> scanned = 0;

    std::mutex mutex; ///< guards the next three
    Scene scene;
    std::optional<BallObservation> newestBalls;
    std::optional<Frame> lessonFrame;

    std::vector<std::jthread> threads; ///< last, so that they end before what they use
};

void Pipeline::State::runCamera(const std::stop_token& stop)
{
    const auto heartbeat = options.heartbeats.registerThread("camera");
    const auto posedScene = [this] {
        const std::scoped_lock lock(mutex);
        return scene;
    };
    const auto onFrame = [this](const Frame& frame) {
        ballWatch.keepIfSampled(frame);
        ++captured;
        frames.put(frame);
    };
    const auto onEvent = [this](const DeviceEvent& event) {
        if (!event.working)
            frames.goDark();
        tell(event.working, event.message);
    };
    Camera(SourceFinder(options.camera, posedScene), {onFrame, onEvent, [&heartbeat] { heartbeat->beat(); }})
        .run(stop);
    frames.goDark();
    if (!stop.stop_requested())
        ballWatch.noteEnd(captured);
}

void Pipeline::State::runTracker(const std::stop_token& stop)
{
    forNewFrames("ball tracker", stop, [this](const Frame& frame) {
        BallObservation observation = ballWatch.track(frame);
        std::optional<Frame> shown = ballWatch.lessonFrame(frame);
        {
            const std::scoped_lock lock(mutex);
            newestBalls = std::move(observation);
            lessonFrame = std::move(shown);
        }
        ++tracked;
        wake();
    });
}

void Pipeline::State::runScanner(const std::stop_token& stop)
{
    giveWayToOtherThreads();
    Scanner scanner;
    forNewFrames("code scanner", stop, [&](const Frame& frame) {
        const Instant began = Clock::now();
        auto [codes, unreadCodes] = scanner.scanNext(frame.picture);
        const bool found = !codes.empty() || !unreadCodes.empty();
        observations.push(
            CodeObservation{frame.capturedAt, frame.picture.size, std::move(codes), std::move(unreadCodes)});
        ++scanned;
        if (found)
            wake();
        if (scanEffort == ScanEffort::Light)
            sleepUntil(began + lightScanInterval, stop);
    });
}

/// A frame that makes the work throw is skipped, and a run of them is told once.
void Pipeline::State::forNewFrames(const char* worker, const std::stop_token& stop,
                                   const std::function<void(const Frame&)>& work)
{
    bool failing = false;
    std::int64_t wanted = 0;
    for (const auto heartbeat = options.heartbeats.registerThread(worker); !stop.stop_requested();
         heartbeat->beat()) {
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

void Pipeline::State::tell(bool working, std::string message)
{
    observations.push(DeviceEvent{Device::Camera, working, std::move(message)});
}

void Pipeline::State::wake() const
{
    if (options.wake)
        options.wake();
}

Pipeline::Pipeline(PipelineOptions options) : state_(std::make_unique<State>(std::move(options))) {}

Pipeline::~Pipeline()
{
    for (std::jthread& thread : state_->threads)
        thread.request_stop();
}

void Pipeline::start()
{
    if (!state_->threads.empty())
        return;
    state_->threads.emplace_back(std::bind_front(&State::runCamera, state_.get()));
    state_->threads.emplace_back(std::bind_front(&State::runScanner, state_.get()));
    if (!state_->options.balls.empty())
        state_->threads.emplace_back(std::bind_front(&State::runTracker, state_.get()));
}

std::vector<Observation> Pipeline::takeAll()
{
    std::vector<Observation> observations = state_->observations.takeAll();
    const std::scoped_lock lock(state_->mutex);
    if (std::optional<BallObservation> balls = std::exchange(state_->newestBalls, std::nullopt))
        observations.emplace_back(std::move(*balls));
    return observations;
}

std::optional<Frame> Pipeline::newestFrame() const
{
    const std::optional<Frame> frame = state_->frames.inView();
    const std::scoped_lock lock(state_->mutex);
    return frame && state_->lessonFrame ? state_->lessonFrame : frame;
}

void Pipeline::calibrate(const CalibrationStep& lesson)
{
    state_->ballWatch.calibrate(lesson);
}

void Pipeline::setScanEffort(ScanEffort effort)
{
    state_->scanEffort = effort;
}

void Pipeline::pose(Scene scene)
{
    const std::scoped_lock lock(state_->mutex);
    state_->scene = std::move(scene);
}

FrameCounts Pipeline::counts() const
{
    return {state_->captured, state_->tracked, state_->scanned};
}

} // namespace curio::vision
