#include "app/kiosk/screens/screens.h"
#include "app/kiosk/screens/staff_screens.h"
#include "app/kiosk/staff_card.h"
#include "games/draw/motion.h"

#include <utility>

namespace curio::kiosk {

using namespace games;

namespace {

constexpr std::string_view askingName = "shutdown";
constexpr Seconds askingTime = 15s;
constexpr Seconds goodbyeTime = 1500ms;

class ShutdownScreen final : public Screen {
public:
    ShutdownScreen() : Screen({askingName, askingName}) {}

    void enter(Context& context) override { context.stopClip(); }

    void step(Context& context) override
    {
        if (context.screenAge() >= askingTime)
            context.go(idleScreen(context.programme));
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const StaffCard card(context, list, 480);
        card.sign(StaffCard::Sign::Power, palette::gold, 1 - progress(context.screenAge(), askingTime));
        card.headline("Switch off?");
        card.line("Put the card away, count to three, and show it again.", 296, 36, palette::cream, 2);
        card.line("Or just wait, and the show goes on.", 408, 30, palette::mist);
    }
};

class GoodbyeScreen final : public Screen {
public:
    GoodbyeScreen() : Screen({"goodbye", "goodbye", Yields::ToCommandsOnly}) {}

    void step(Context& context) override
    {
        if (context.screenAge() >= goodbyeTime && !std::exchange(asked_, true))
            context.issue(Errand::ShutDown);
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const StaffCard card(context, list, 380);
        card.sign(StaffCard::Sign::Power, palette::teal);
        card.headline("Switching off");
        card.line("To start again, press the box's power button.", 290, 32, palette::mist, 2);
    }

private:
    bool asked_ = false;
};

} // namespace

ScreenPtr shutdownScreen(const Screen& current)
{
    if (current.traits().name == askingName || current.traits().name == "goodbye")
        return std::make_unique<GoodbyeScreen>();
    return std::make_unique<ShutdownScreen>();
}

} // namespace curio::kiosk
