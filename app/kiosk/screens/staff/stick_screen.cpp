#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/staff_panel.h"
#include "ui/easing.h"

#include <cmath>

namespace curio::kiosk {

using namespace ui;

namespace {

using StickPhase = StickNotice::Phase;

/// A stick may be left in for good, so every notice but work gives way to the show in the end.
Seconds timeFor(const StickNotice& notice)
{
    return notice.phase == StickPhase::None      ? 0s
           : notice.time > 0s                    ? notice.time
           : notice.phase == StickPhase::Remark  ? 6s
           : notice.phase == StickPhase::Done    ? 20s
           : notice.phase == StickPhase::Refused ? 90s
                                                 : Seconds::max();
}

class StickScreen final : public Screen {
public:
    StickScreen() : Screen({ScreenId::Stick, "stick"}) {}

    void enter(Context& context) override
    {
        context.stopClip();
        if (context.staff().stick.phase == StickPhase::Done && !context.staff().stick.warns)
            context.sound("chime");
    }

    void step(Context& context) override
    {
        if (context.staff().stick.phase != StickPhase::Waiting &&
            context.screenAge() >= timeFor(context.staff().stick))
            context.go(idleScreen(context.loaded()));
    }

    void draw(const Context& context, DrawList& list) const override
    {
        using Icon = StaffPanel::Icon;
        const StickNotice& notice = context.staff().stick;
        const bool working = notice.phase == StickPhase::Working;
        const double detailsEnd = StaffPanel::detailsEnd(notice.details);
        const StaffPanel card(context, list, detailsEnd + (working ? 52 : 0) + StaffPanel::adviceHeight);
        if (notice.phase == StickPhase::Waiting)
            card.sign(Icon::Stick, palette::gold,
                      1 - progress(context.now() - context.staff().stickSince, notice.time));
        else if (notice.phase == StickPhase::Refused || notice.warns)
            card.sign(Icon::Alert, notice.warns ? palette::gold : palette::coral);
        else if (notice.phase == StickPhase::Done)
            card.sign(Icon::Tick, palette::leaf);
        else
            card.sign(Icon::Stick, palette::sky);
        card.headline(notice.headline);
        card.details(notice.details);
        if (working)
            drawBar(context, list,
                    Rect::around({card.rect().centre().x, card.rect().top + detailsEnd + 26},
                                 card.rect().width - 160, 24));
        card.advice(notice.advice, working || notice.warns || notice.phase == StickPhase::Waiting
                                       ? palette::gold
                                       : palette::mist);
    }

private:
    /// Work of unknown length has a runner that goes to and fro.
    static void drawBar(const Context& context, DrawList& list, const Rect& track)
    {
        const auto& progress = context.staff().stick.progress;
        Rect filled = track;
        filled.width = std::round(std::lerp(track.height, track.width, progress.value_or(0.2)));
        if (!progress)
            filled.left += (track.width - filled.width) * (1 + wave(context.screenAge(), 3s)) / 2;
        list.add(Box{track, track.height / 2, palette::night});
        list.add(Box{filled, track.height / 2, palette::sky});
    }
};

} // namespace

ScreenPtr stickScreen()
{
    return std::make_unique<StickScreen>();
}

} // namespace curio::kiosk
