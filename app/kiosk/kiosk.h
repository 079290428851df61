#pragma once

#include "app/kiosk/code_gate.h"
#include "app/kiosk/context.h"
#include "app/kiosk/staff_signs.h"
#include "app/kiosk/volume.h"
#include "games/step_clock.h"

namespace curio::kiosk {

/// What the kiosk does and shows. No clock, device or file in here: the same events at the same moments
/// always give the same commands, however many ticks lie between them.
class Kiosk {
public:
    /// The first call to handle() returns the opening commands.
    Kiosk(Programme programme, Setup setup, Instant now);
    Kiosk(const Kiosk&) = delete;
    Kiosk& operator=(const Kiosk&) = delete;

    /// Lets time pass up to `at`, then takes in the event.
    Commands handle(Instant at, const Event& event);
    /// Takes on a changed show, without cutting short a clip or a game. One with a new error is refused
    /// whole, unless there is no show to keep.
    Commands offer(Programme programme, const Problems& problems);

    const content::Show& show() const { return context_.programme.show; }

    games::DrawList draw() const;

    std::string_view screenName() const { return screen_->traits().name; }

    /// Whether a ball moves something on screen, so that each sighting is worth a picture at once.
    bool steered() const { return context_.round.has_value(); }

    /// Where in the mirror a visitor who understands the screen would hold the ball.
    std::optional<MirrorPoint> advice() const;

private:
    void see(const vision::CodeSighting& sighting);
    void hear(const media::ClipNews& news);
    bool welcome(const content::Item* item);
    void obey(content::Command command, bool bySecretCard = false);
    void changeScreen();

    Context context_;
    games::StepClock clock_;
    CodeGate gate_;
    Volume volume_;
    ScreenPtr screen_;
    StaffSigns signs_;
};

} // namespace curio::kiosk
