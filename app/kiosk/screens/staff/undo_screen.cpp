#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/staff_panel.h"
#include "ui/easing.h"

#include <utility>

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds offerTime = 30s;
constexpr Seconds noOfferTime = 6s;

/// Says what would come back, and asks for the card again.
class UndoScreen final : public Screen {
public:
    UndoScreen() : Screen({ScreenId::Undo, "undo"}) {}

    void enter(Context& context) override
    {
        context.stopClip();
        context.issue(StaffRequest{StaffRequest::Kind::PreviewUndo});
    }

    void step(Context& context) override
    {
        if (context.screenAge() >=
            (context.staff().undoOffer && !context.staff().undoOffer->version ? noOfferTime : offerTime))
            context.go(idleScreen(context.loaded()));
    }

    bool handleCode(Context& context, const content::Item* item) override
    {
        if (!item || !item->gives(content::Command::Undo))
            return false;
        if (context.staff().undoOffer && context.staff().undoOffer->version &&
            !std::exchange(confirmed_, true))
            context.issue(StaffRequest{.kind = StaffRequest::Kind::Undo,
                                       .version = *context.staff().undoOffer->version});
        return true;
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const content::Translator& tr = context.loaded().translator;
        const UndoOffer offer = context.staff().undoOffer.value_or(
            UndoOffer{.headline = tr("Undo"), .details = {tr("Looking at the earlier versions…")}});
        const StaffPanel card(context, list,
                              StaffPanel::detailsEnd(offer.details) +
                                  (offer.version ? StaffPanel::adviceHeight : 30));
        card.sign(StaffPanel::Icon::Undo, offer.version ? palette::gold : palette::sky,
                  offer.version ? std::optional(1 - progress(context.screenAge(), offerTime)) : std::nullopt);
        card.headline(offer.headline);
        card.details(offer.details);
        if (offer.version)
            card.advice(tr("Hide the card for 3 seconds, then show it"), palette::gold);
    }

private:
    bool confirmed_ = false;
};

} // namespace

ScreenPtr undoScreen()
{
    return std::make_unique<UndoScreen>();
}

} // namespace curio::kiosk
