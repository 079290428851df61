#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

/// Time to find the paddle again before the game moves.
constexpr Seconds resumeTime = 800ms;

/// The game waits until a ball is back in sight.
class PauseScreen final : public Screen {
public:
    explicit PauseScreen(Pause why) : Screen({ScreenId::Paused, gameScene}), why_(why) {}

    void enter(Context& context) override
    {
        lastMissed_ = context.now();
        context.gameSound(context.visit().round->name(), {"pause"});
    }

    void step(Context& context) override
    {
        context.visit().round->applyControls(context);
        if (why_ == Pause::AskedFor || !context.playerPresent())
            lastMissed_ = context.now();
        if (timeLeft(context) <= 0s) {
            context.go(idleScreen(context.loaded()));
        } else if (context.now() - lastMissed_ >= resumeTime) {
            context.gameSound(context.visit().round->name(), {"resume"});
            context.go(playScreen());
        }
    }

    std::optional<Seconds> timeLeft(const Context& context) const override
    {
        return std::min(context.visit().round->timeLeft(context),
                        context.setup().settings.pauseTimeout - context.screenAge());
    }

    void togglePause(Context& /*context*/) override { why_ = Pause::ForBall; }

    void draw(const Context& context, DrawList& list) const override
    {
        context.visit().round->draw(context, list);
        const double arrived = progress(context.screenAge(), 200ms);
        const Rect card =
            Rect::around(context.stage().at(0.5, 0.64) + Point{0, 30 * (1 - easeOut(arrived))}, 660, 200);
        list.add(Box{card, list.theme.corner(40), list.theme.plate(), {}, 3, list.theme.outline}, arrived);
        const Point ball{card.left + 110, card.centre().y};
        drawProgressRing(list, {ball, 68, 10, list.theme.accent},
                         progress(context.now() - lastMissed_, resumeTime));
        drawBall(list, ball + Point{0, 6 * wave(context.screenAge(), 1400ms)}, 42,
                 context.players().ballColours.front());
        const auto line = [&](std::string_view key, double down, double size, Colour colour) {
            list.add(Text{.text = context.phrases()(key),
                          .at = ball + Point{104, down},
                          .size = size,
                          .colour = colour,
                          .align = Text::Align::Left,
                          .maxWidth = card.width - 244},
                     arrived);
        };
        line("paused", why_ == Pause::ForBall ? -36 : 0, 66, list.theme.accent);
        if (why_ == Pause::ForBall)
            line("show_ball", 38, 46, list.theme.text);
    }

    std::optional<games::Steer> autopilotTarget(const Context& context) const override
    {
        return context.visit().round->game().autopilot();
    }

private:
    Pause why_;
    Instant lastMissed_;
};

} // namespace

ScreenPtr pauseScreen(Pause why)
{
    return std::make_unique<PauseScreen>(why);
}

} // namespace curio::kiosk
