#include "vision/pipeline.h"

#include "common/threads/message_queue.h"
#include "vision/ball/player_trackers.h"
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
constexpr int recogniserNiceness = 5;
constexpr Seconds heartbeatInterval = 1s;

std::vector<std::unique_ptr<Recogniser>> makeRecognisers()
{
    std::vector<std::unique_ptr<Recogniser>> recognisers;
    recognisers.push_back(std::make_unique<Scanner>());
    return recognisers;
}

/// On Linux each thread has its own niceness.
void lowerThreadPriority()
{
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + recogniserNiceness);
}

} // namespace

struct Pipeline::State {
    explicit State(PipelineOptions given)
        : options(std::move(given)),
          trackers(options.balls, [this](std::string message) { reportCamera(false, std::move(message)); })
    {}

    void runCamera(const std::stop_token& stop);
    void runTrackers(const std::stop_token& stop);
    void runRecogniser(Recogniser& recogniser, const std::stop_token& stop);
    void forNewFrames(const char* worker, const std::stop_token& stop,
                      const std::function<void(const Frame&)>& work);
    void reportCamera(bool working, std::string message);
    void wake() const;

    const PipelineOptions options;
    PlayerTrackers trackers;
    const std::vector<std::unique_ptr<Recogniser>> recognisers = makeRecognisers();
    FrameSlot frames;
    MessageQueue<Observation> observations;
    std::atomic<ScanEffort> scanEffort = ScanEffort::Full;
    std::atomic<std::int64_t> captured = 0;
    std::atomic<std::int64_t> tracked = 0;
    std::atomic<std::int64_t> scanned = 0;

    std::mutex mutex; ///< guards the next three
    Scene scene;
    std::optional<BallObservation> newestBalls;
    std::optional<Frame> calibrationFrame;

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
        trackers.keepIfSampled(frame);
        ++captured;
        frames.put(frame);
    };
    const auto onEvent = [this](const DeviceEvent& event) {
        if (!event.working)
            frames.markUnavailable();
        reportCamera(event.working, event.message);
    };
    Camera(SourceFinder(options.camera, posedScene), {onFrame, onEvent, [&heartbeat] { heartbeat->beat(); }})
        .run(stop);
    frames.markUnavailable();
    if (!stop.stop_requested())
        trackers.checkSamplesReached(captured);
}

void Pipeline::State::runTrackers(const std::stop_token& stop)
{
    forNewFrames("ball tracker", stop, [this](const Frame& frame) {
        BallObservation observation = trackers.track(frame);
        std::optional<Frame> shown = trackers.calibrationFrame(frame);
        {
            const std::scoped_lock lock(mutex);
            newestBalls = std::move(observation);
            calibrationFrame = std::move(shown);
        }
        ++tracked;
        wake();
    });
}

void Pipeline::State::runRecogniser(Recogniser& recogniser, const std::stop_token& stop)
{
    lowerThreadPriority();
    forNewFrames(recogniser.name(), stop, [&](const Frame& frame) {
        const Instant began = Clock::now();
        auto [codes, unreadCodes] = recogniser.scanNext(frame.picture);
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

/// A frame that makes the work throw is skipped, and a run of them is reported once.
void Pipeline::State::forNewFrames(const char* worker, const std::stop_token& stop,
                                   const std::function<void(const Frame&)>& work)
{
    DeviceReporter health(Device::Camera, [this](DeviceEvent event) { observations.push(std::move(event)); });
    std::int64_t nextIndex = 0;
    for (const auto heartbeat = options.heartbeats.registerThread(worker); !stop.stop_requested();
         heartbeat->beat()) {
        const std::optional<Frame> frame = frames.await(nextIndex, stop, heartbeatInterval);
        if (!frame)
            continue;
        nextIndex = frame->index + 1;
        try {
            work(*frame);
            if (!health.working())
                health.report(true, fmt::format("the {} is working again", worker));
        } catch (const std::exception& failure) {
            health.report(false, fmt::format("the {} failed: {}", worker, failure.what()));
        }
    }
}

void Pipeline::State::reportCamera(bool working, std::string message)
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
    for (const std::unique_ptr<Recogniser>& recogniser : state_->recognisers)
        state_->threads.emplace_back(
            std::bind_front(&State::runRecogniser, state_.get(), std::ref(*recogniser)));
    if (!state_->options.balls.empty())
        state_->threads.emplace_back(std::bind_front(&State::runTrackers, state_.get()));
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
    const std::optional<Frame> frame = state_->frames.current();
    const std::scoped_lock lock(state_->mutex);
    return frame && state_->calibrationFrame ? state_->calibrationFrame : frame;
}

void Pipeline::calibrate(const CalibrationStep& step)
{
    state_->trackers.calibrate(step);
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
