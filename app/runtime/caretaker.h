#pragma once

#include "app/display/display.h"
#include "app/display/input.h"
#include "app/health/checkup.h"
#include "app/health/screen_watch.h"
#include "app/health/supervisor.h"
#include "app/kiosk/events.h"
#include "app/runtime/event_log.h"
#include "app/runtime/run.h"
#include "app/usb/stick_worker.h"
#include "content/settings.h"

#include <future>
#include <thread>
#include <utility>

namespace curio::runtime {

/// Does for the loop what a person in charge of the box would: sees to sticks and staff cards, and keeps an
/// eye on the screen and the threads. It outlasts the other parts, which are made afresh when the settings
/// change.
class Caretaker {
public:
    Caretaker(const RunOptions& options, EventLog& events);

    const Vitals& vitals() const { return supervisor_.vitals(); }
    bool unattended() const { return supervisor_.present(); }

    /// False on a box whose data partition is past repair, and whose files are therefore in memory.
    bool saves() const { return saves_; }

    /// An unattended kiosk waits for a screen, and gives none if it is stopped first. Any other throws.
    std::unique_ptr<display::Display> openScreen(const display::DisplayOptions& options,
                                                 display::Input& input);

    void noteSettings(const content::Settings& settings);

    /// The first picture is on screen.
    void ready(const display::Display& display);

    /// Call on every turn of the loop. Returns what the kiosk should hear.
    std::vector<kiosk::Event> makeRound();

    void run(const kiosk::StaffRequest& request, const vision::Eyes& eyes, const media::Speaker& speaker);

    /// Why the loop should end, if it should. Says so once.
    std::optional<Ending> takeEnding() { return std::exchange(ending_, std::nullopt); }

private:
    void takeStickEvent(const usb::Event& event);
    void beginCheckup(const vision::Eyes& eyes, const media::Speaker& speaker);

    EventLog& events_;
    health::Supervisor supervisor_;
    std::optional<health::ScreenWatch> screenWatch_;
    bool saves_;
    usb::StickWorker sticks_;
    std::optional<std::pair<Progress::Step, std::size_t>> loggedStep_; ///< and its count
    std::optional<kiosk::StickNotice> heldNotice_; ///< for the kiosk that starts with the new settings
    std::vector<kiosk::Event> news_;
    health::Signs signs_;
    std::optional<vision::Frame> lastCounted_;
    std::future<kiosk::Checkup> checkup_;
    std::optional<Ending> ending_;
};

} // namespace curio::runtime
