#include "app/kiosk/screens/screens.h"

namespace curio::kiosk {

namespace {

class PlayScreen final : public Screen {
public:
    PlayScreen() : Screen({ScreenId::Playing, gameScene, Interruptible::ByCommandsOnly}) {}

    void step(Context& context) override
    {
        Round& round = *context.visit().round;
        const games::StepReport report = round.play(context);
        if (round.game().result())
            context.go(resultScreen(round));
        else if (round.timeLeft(context) <= 0s)
            context.go(idleScreen(context.loaded()));
        else if (report.wantsCountdown)
            context.go(countdownScreen());
        else if (!context.playerPresent())
            context.go(pauseScreen(Pause::ForBall));
    }

    std::optional<Seconds> timeLeft(const Context& context) const override
    {
        return context.visit().round->timeLeft(context);
    }

    void togglePause(Context& context) override { context.go(pauseScreen(Pause::AskedFor)); }

    void draw(const Context& context, ui::DrawList& list) const override
    {
        context.visit().round->draw(context, list);
    }

    std::optional<games::Steer> autopilotTarget(const Context& context) const override
    {
        return context.visit().round->game().autopilot();
    }
};

} // namespace

ScreenPtr playScreen()
{
    return std::make_unique<PlayScreen>();
}

} // namespace curio::kiosk
