#pragma once

#include "app/display/display.h"
#include "app/runtime/caretaker.h"
#include "app/runtime/clip_timer.h"
#include "app/runtime/event_log.h"
#include "app/runtime/frame_pacer.h"
#include "app/runtime/show_watch.h"
#include "app/runtime/visitor.h"
#include "app/store/keeper.h"
#include "media/speaker.h"

namespace curio::runtime {

struct Parts {
    kiosk::Kiosk& kiosk;
    display::Input& input;
    display::Display& display;
    media::Speaker& speaker;
    media::Player& player;
    vision::Eyes& eyes;
    store::Keeper& keeper;
    ShowWatch& watch;
    Caretaker& caretaker;
    EventLog& events;
    Doorbell& doorbell;
    Visitor* visitor; ///< only with a pretend camera
};

/// The main thread: tells the kiosk what happened, does what it asks, and shows what it draws.
class Loop {
public:
    explicit Loop(const Parts& parts) : parts_(parts) {}

    /// Until it is asked to stop, or for this long after the first picture.
    Ending run(std::optional<Seconds> duration);

private:
    bool stopAsked();
    void listen();
    void tell(Instant at, const kiosk::Event& event);
    void perform(const kiosk::Command& command);
    void report(const kiosk::Report& report);
    display::Composition compose();
    void show(display::Composition composition);
    void becomeReady(Instant now);
    void sleep(Instant wokeAt);

    Parts parts_;
    FramePacer pacer_;
    Summary summary_;
    Instant startedAt_ = Clock::now();
    std::optional<Instant> readyAt_;
    std::vector<kiosk::Report> earlyReports_; ///< held back until `ready`
    ClipTimer clipTimer_{parts_.events, summary_};
    std::optional<Instant> unshownSighting_; ///< when the frame with the newest ball arrived
};

} // namespace curio::runtime
