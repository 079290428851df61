#include "app/runtime/caretaker.h"

#include "app/runtime/log.h"
#include "app/runtime/paths.h"
#include "app/runtime/stick_notices.h"

#include <utility>

namespace curio::runtime {

namespace {

constexpr Seconds screenRetryTime = 1s;

/// A rate that was counted over longer than this is not today's news.
constexpr Seconds longestCount = 5s;
constexpr Seconds stickMountTime = 20s;

usb::StickOptions stickOptionsFor(const RunOptions& options, bool saves, bool unattended)
{
    const bool takesSticks = !options.sticks.empty();
    return {
        .mounts = options.sticks,
        .box = {options.show.empty() ? demoShow() : options.show,
                options.settingsFile.empty() && takesSticks ? defaultSettingsFile() : options.settingsFile,
                stateFolder(options.stateFolder), takesSticks},
        .demo = demoShow(),
        .saves = saves,
        .bootTime = unattended ? stickMountTime : 0s};
}

} // namespace

Caretaker::Caretaker(const RunOptions& options, EventLog& events)
    : events_(events),
      saves_(!unattended() || options.sticks.empty() || !isInMemory(stateFolder(options.stateFolder))),
      sticks_(stickOptionsFor(options, saves_, unattended()), vitals()),
      signs_{.stateFolder = stateFolder(options.stateFolder)}
{
    if (unattended())
        screenWatch_.emplace();
}

std::unique_ptr<display::Display> Caretaker::openScreen(const display::DisplayOptions& options,
                                                        display::Input& input)
{
    const auto isStop = [](const auto& event) { return std::holds_alternative<display::StopAsked>(event); };
    for (bool waiting = false; std::ranges::none_of(input.poll(), isStop);
         std::this_thread::sleep_for(screenRetryTime)) {
        try {
            auto display = std::make_unique<display::Display>(options);
            if (waiting)
                events_.deviceNews({DeviceNews::Device::Display, true, "a screen has been found"});
            return display;
        } catch (const std::runtime_error& failure) {
            if (!unattended())
                throw;
            if (!std::exchange(waiting, true))
                events_.deviceNews({DeviceNews::Device::Display, false, failure.what()});
            supervisor_.ready("Waiting for a screen"); // or systemd would give up on the start
            supervisor_.reassure();
        }
    }
    return nullptr;
}

void Caretaker::noteSettings(const content::Settings& settings)
{
    signs_.camera = settings.camera;
    signs_.midiPort = settings.midiPort;
}

void Caretaker::ready(const display::Display& display)
{
    signs_.screen = display.describe();
    lastCounted_.reset();
    supervisor_.ready("Showing on " + signs_.screen);
    if (heldNotice_)
        news_.emplace_back(*std::exchange(heldNotice_, std::nullopt));
    sticks_.start();
}

std::vector<kiosk::Event> Caretaker::makeRound()
{
    supervisor_.reassure();
    if (const auto news = screenWatch_ ? screenWatch_->look(Clock::now()) : std::nullopt) {
        events_.deviceNews(*news);
        if (news->working)
            ending_ = Ending::StartAgain;
    }
    if (checkup_.valid() && checkup_.wait_for(0s) == std::future_status::ready)
        news_.emplace_back(checkup_.get());
    for (const usb::Event& event : sticks_.takeEvents())
        takeStickEvent(event);
    return std::exchange(news_, {});
}

void Caretaker::takeStickEvent(const usb::Event& event)
{
    if (const auto* offered = std::get_if<usb::UndoOffered>(&event)) {
        news_.emplace_back(undoOfferOf(*offered));
        return;
    }
    kiosk::StickNotice notice = noticeOf(event);
    const auto* working = std::get_if<usb::Working>(&event);
    const auto step =
        working ? std::optional(std::pair(working->progress.step, working->progress.count)) : std::nullopt;
    if (std::exchange(loggedStep_, step) != step || !working)
        events_.stick(notice);

    const auto* ended = std::get_if<usb::ImportEnded>(&event);
    const auto* undone = std::get_if<library::Undone>(&event);
    // Settings and the calibration are read only at the start.
    const bool restarts = (ended && (ended->result.committed.newSettings || ended->result.restored)) ||
                          (undone && undone->committed.newSettings);
    if (restarts)
        ending_ = Ending::StartAgain;
    if (restarts || heldNotice_)
        heldNotice_ = std::move(notice);
    else
        news_.emplace_back(std::move(notice));
}

void Caretaker::run(const kiosk::StaffRequest& request, const vision::Eyes& eyes,
                    const media::Speaker& speaker)
{
    using enum kiosk::StaffRequest::Kind;
    switch (request.kind) {
    case CheckUp:
        return beginCheckup(eyes, speaker);
    case Export:
        return sticks_.request(usb::ExportRequest{request.bySecretCard});
    case ConfirmStick:
        return sticks_.request(usb::Confirmation{});
    case PreviewUndo:
        return sticks_.request(usb::UndoPreviewRequest{});
    case Undo:
        return sticks_.request(usb::UndoRequest{request.version});
    case ShutDown:
        log::info("the shutdown card was shown twice");
        ending_ = Ending::PowerOff;
    }
}

void Caretaker::beginCheckup(const vision::Eyes& eyes, const media::Speaker& speaker)
{
    if (checkup_.valid())
        return;
    const auto frame = eyes.newestFrame();
    const auto before = std::exchange(lastCounted_, frame);
    signs_.cameraPicture = frame ? std::optional(frame->picture.size) : std::nullopt;
    signs_.cameraRate.reset();
    if (frame && before && frame->index > before->index &&
        frame->capturedAt - before->capturedAt < longestCount)
        signs_.cameraRate = static_cast<double>(frame->index - before->index) /
                            (frame->capturedAt - before->capturedAt).count();
    if (lastCounted_)
        lastCounted_->picture = {}; // a camera has few buffers
    signs_.sound = speaker.soundDevices();
    signs_.troubles = events_.troubles();
    checkup_ = std::async(std::launch::async, health::checkUp, signs_);
}

} // namespace curio::runtime
