#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/staff_panel.h"
#include "ui/easing.h"

#include <utility>

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds askingTime = 15s;
constexpr Seconds goodbyeTime = 1500ms;

class GoodbyeScreen final : public Screen {
public:
    GoodbyeScreen() : Screen({ScreenId::Goodbye, "goodbye", Interruptible::ByCommandsOnly}) {}

    bool handleCode(Context& /*context*/, const content::Item* item) override
    {
        return item && item->gives(content::Command::Shutdown);
    }

    void step(Context& context) override
    {
        if (context.screenAge() >= goodbyeTime && !std::exchange(asked_, true))
            context.issue(StaffRequest{StaffRequest::Kind::ShutDown});
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const content::Translator& tr = context.loaded().translator;
        const StaffPanel card(context, list, 380);
        card.sign(StaffPanel::Icon::Power, palette::teal);
        card.headline(tr("Switching off"));
        card.line(tr("To start again, press the box's power button."), 290, 32, palette::mist, 2);
    }

private:
    bool asked_ = false;
};

class ShutdownScreen final : public Screen {
public:
    ShutdownScreen() : Screen({ScreenId::Shutdown, "shutdown"}) {}

    void enter(Context& context) override { context.stopClip(); }

    bool handleCode(Context& context, const content::Item* item) override
    {
        if (item && item->gives(content::Command::Shutdown))
            context.go(std::make_unique<GoodbyeScreen>());
        return item && item->gives(content::Command::Shutdown);
    }

    void step(Context& context) override
    {
        if (context.screenAge() >= askingTime)
            context.go(idleScreen(context.loaded()));
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const content::Translator& tr = context.loaded().translator;
        const StaffPanel card(context, list, 480);
        card.sign(StaffPanel::Icon::Power, palette::gold, 1 - progress(context.screenAge(), askingTime));
        card.headline(tr("Switch off?"));
        card.line(tr("Put the card away, count to three, and show it again."), 296, 36, palette::cream, 2);
        card.line(tr("Or just wait, and the show goes on."), 408, 30, palette::mist);
    }
};

} // namespace

ScreenPtr shutdownScreen()
{
    return std::make_unique<ShutdownScreen>();
}

} // namespace curio::kiosk
