#include "app/kiosk/screens/screens.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr int firstNumber = 3;
constexpr Seconds tickTime = 1s;
constexpr Seconds goTime = 500ms;

class CountdownScreen final : public Screen {
public:
    CountdownScreen() : Screen({ScreenId::Countdown, gameScene}) {}

    void step(Context& context) override
    {
        context.visit().round->applyControls(context);
        if (context.screenAge() >= firstNumber * tickTime + goTime) {
            context.go(playScreen());
        } else if (context.screenAge() >= ticks_ * tickTime) {
            context.gameSound(context.visit().round->name(), {ticks_ < firstNumber ? "countdown" : "go"});
            ++ticks_;
        }
    }

    void draw(const Context& context, DrawList& list) const override
    {
        context.visit().round->draw(context, list);
        const int tick = std::max(0, ticks_ - 1);
        const Seconds sinceTick = context.screenAge() - tick * tickTime;
        const bool go = tick == firstNumber;
        const double opacity = go ? progress(goTime - sinceTick, 150ms) : 1;
        const Point centre = context.stage().at(0.5, 0.63);
        list.add(Disc{centre, 128, list.theme.plate()}, opacity);
        drawProgressRing(list, {centre, 112, 12, list.theme.accent}, go ? 1 : progress(sinceTick, tickTime));
        list.add(Text{.text = go ? context.phrases()("go") : std::to_string(firstNumber - tick),
                      .at = centre - Point{0, 4 + 26 * (1 - easeOutBack(progress(sinceTick, 300ms)))},
                      .size = go ? 100.0 : 164.0,
                      .maxWidth = 190},
                 opacity);
    }

    std::optional<games::Steer> autopilotTarget(const Context& context) const override
    {
        return context.visit().round->game().autopilot();
    }

private:
    int ticks_ = 0;
};

} // namespace

void startRound(Context& context, std::string game, std::size_t course)
{
    if (context.visit().round)
        context.visit().round->close(context);
    context.visit().round.emplace(context, std::move(game), course);
    context.go(countdownScreen());
}

ScreenPtr countdownScreen()
{
    return std::make_unique<CountdownScreen>();
}

} // namespace curio::kiosk
