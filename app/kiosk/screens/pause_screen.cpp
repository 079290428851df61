#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets.h"
#include "games/draw/icons.h"
#include "games/draw/motion.h"

namespace curio::kiosk {

using namespace games;

namespace {

/// Time to find the paddle again before the game moves.
constexpr Seconds resumeTime = 800ms;

/// The game waits until a ball is back in sight.
class PauseScreen final : public Screen {
public:
    PauseScreen() : Screen({"paused", gameScene}) {}

    void enter(Context& context) override
    {
        lastMissed_ = context.now;
        context.gameSound(context.round->name(), {"pause"});
    }

    void step(Context& context) override
    {
        context.round->wait(context);
        if (!context.hands.anyBall(context.now))
            lastMissed_ = context.now;
        if (context.round->abandoned(context)) {
            context.go(idleScreen(context.programme));
        } else if (context.now - lastMissed_ >= resumeTime) {
            context.gameSound(context.round->name(), {"resume"});
            context.go(playScreen());
        }
    }

    void draw(const Context& context, DrawList& list) const override
    {
        context.round->draw(context, list);
        const double arrived = progress(context.screenAge(), 200ms);
        const Rect card =
            Rect::around(context.stage().at(0.5, 0.64) + Point{0, 30 * (1 - easeOut(arrived))}, 660, 200);
        list.add(Box{card, 40, palette::plate, {}, 3, palette::dusk}, arrived);
        const Point ball{card.left + 110, card.centre().y};
        drawProgressRing(list, {ball, 68, 10, palette::gold},
                         progress(context.now - lastMissed_, resumeTime));
        drawBall(list, ball + Point{0, 6 * wave(context.screenAge(), 1400ms)}, 42,
                 context.setup.ballColours.front());
        const auto line = [&](std::string_view key, double down, double size, Colour colour) {
            list.add(Text{.text = context.phrases()(key),
                          .at = ball + Point{104, down},
                          .size = size,
                          .colour = colour,
                          .align = Text::Align::Left,
                          .maxWidth = card.width - 244},
                     arrived);
        };
        line("paused", -36, 66, palette::gold);
        line("show_ball", 38, 46, palette::cream);
    }

    std::optional<Steer> advice(const Context& context) const override
    {
        return context.round->game().advice();
    }

private:
    Instant lastMissed_;
};

} // namespace

ScreenPtr pauseScreen()
{
    return std::make_unique<PauseScreen>();
}

} // namespace curio::kiosk
