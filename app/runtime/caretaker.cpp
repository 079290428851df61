#include "app/runtime/caretaker.h"

#include "app/runtime/log.h"
#include "app/runtime/paths.h"
#include "app/sticks/notices.h"

#include <utility>

namespace curio::runtime {

namespace {

constexpr Seconds screenRetryTime = 1s;

/// A rate that was counted over longer than this is not today's news.
constexpr Seconds longestCount = 5s;

} // namespace

Caretaker::Caretaker(const RunOptions& options, EventLog& events)
    : events_(events), signs_{.stateFolder = stateFolder(options.stateFolder)}
{
    if (unattended())
        screenWatch_.emplace();
    if (!options.sticks.empty())
        sticks_.emplace(
            options.sticks,
            sticks::Holdings{options.show,
                             options.settingsFile.empty() ? defaultSettingsFile() : options.settingsFile,
                             signs_.stateFolder},
            vitals());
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
    if (sticks_)
        sticks_->start();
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
    for (auto& [notice, newSettings] :
         sticks_ ? sticks_->collect() : std::vector<sticks::StickWatch::News>()) {
        if (std::exchange(stickPhase_, notice.phase) != notice.phase ||
            notice.phase != kiosk::StickNotice::Phase::Working)
            events_.stick(notice);
        if (newSettings)
            ending_ = Ending::StartAgain;
        if (newSettings || heldNotice_)
            heldNotice_ = std::move(notice);
        else
            news_.emplace_back(std::move(notice));
    }
    return std::exchange(news_, {});
}

void Caretaker::run(kiosk::Errand errand, const vision::Eyes& eyes, const media::Speaker& speaker)
{
    switch (errand) {
    case kiosk::Errand::CheckUp:
        return beginCheckup(eyes, speaker);
    case kiosk::Errand::Export:
        if (sticks_)
            return sticks_->askForExport();
        news_.emplace_back(sticks::remark("This kiosk takes no sticks", "It was started without --sticks.",
                                          "Nothing was copied"));
        return;
    case kiosk::Errand::ShutDown:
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
