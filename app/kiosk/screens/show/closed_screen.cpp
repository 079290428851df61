#include "app/kiosk/screens/screens.h"

namespace curio::kiosk {

namespace {

class ClosedScreen final : public Screen {
public:
    ClosedScreen() : Screen({ScreenId::Closed, "closed"}) {}

    void enter(Context& context) override { context.stopClip(); }

    void step(Context& context) override
    {
        if (context.isOpen())
            context.go(idleScreen(context.loaded()));
    }

    void draw(const Context& context, ui::DrawList& list) const override
    {
        list.add(ui::Box{context.stage(), 0, rgb(0)});
    }
};

} // namespace

ScreenPtr closedScreen()
{
    return std::make_unique<ClosedScreen>();
}

} // namespace curio::kiosk
