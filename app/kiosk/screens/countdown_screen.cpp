#include "app/kiosk/screens/screens.h"
#include "games/draw/icons.h"
#include "games/draw/motion.h"

namespace curio::kiosk {

using namespace games;

namespace {

constexpr int firstNumber = 3;
constexpr Seconds beatTime = 1s;
constexpr Seconds goTime = 500ms;

class CountdownScreen final : public Screen {
public:
    CountdownScreen() : Screen({"countdown", gameScene}) {}

    void step(Context& context) override
    {
        context.round->wait(context);
        if (context.screenAge() >= firstNumber * beatTime + goTime) {
            context.go(playScreen());
        } else if (context.screenAge() >= beats_ * beatTime) {
            context.gameSound(context.round->name(), {beats_ < firstNumber ? "countdown" : "go"});
            ++beats_;
        }
    }

    void draw(const Context& context, DrawList& list) const override
    {
        context.round->draw(context, list);
        const int beat = std::max(0, beats_ - 1);
        const Seconds sinceBeat = context.screenAge() - beat * beatTime;
        const bool go = beat == firstNumber;
        const double opacity = go ? progress(goTime - sinceBeat, 150ms) : 1;
        const Point centre = context.stage().at(0.5, 0.63);
        list.add(Disc{centre, 128, palette::plate}, opacity);
        drawProgressRing(list, {centre, 112, 12, palette::gold}, go ? 1 : progress(sinceBeat, beatTime));
        list.add(Text{.text = go ? context.phrases()("go") : std::to_string(firstNumber - beat),
                      .at = centre - Point{0, 4 + 26 * (1 - popIn(progress(sinceBeat, 300ms)))},
                      .size = go ? 100.0 : 164.0,
                      .maxWidth = 190},
                 opacity);
    }

    std::optional<Steer> advice(const Context& context) const override
    {
        return context.round->game().advice();
    }

private:
    int beats_ = 0;
};

} // namespace

void startRound(Context& context, std::string game, std::size_t course)
{
    if (context.round)
        context.round->close(context);
    context.round.emplace(context, std::move(game), course);
    context.go(countdownScreen());
}

ScreenPtr countdownScreen()
{
    return std::make_unique<CountdownScreen>();
}

} // namespace curio::kiosk
