#include "app/kiosk/screens/screens.h"
#include "app/kiosk/screens/staff_screens.h"
#include "app/kiosk/staff_card.h"
#include "games/draw/motion.h"

#include <utility>

namespace curio::kiosk {

using namespace games;

namespace {

constexpr Seconds offerTime = 30s;
constexpr Seconds noOfferTime = 6s;

/// Says what would come back, and asks for the card again.
class UndoScreen final : public Screen {
public:
    UndoScreen() : Screen({"undo", "undo"}) {}

    void enter(Context& context) override
    {
        context.stopClip();
        context.undoOffer.reset();
        context.issue(StaffRequest{StaffRequest::Kind::PreviewUndo});
    }

    void step(Context& context) override
    {
        if (context.screenAge() >=
            (context.undoOffer && !context.undoOffer->version ? noOfferTime : offerTime))
            context.go(idleScreen(context.programme));
    }

    bool takeCode(Context& context, const content::Item& item) override
    {
        if (!item.gives(content::Command::Undo))
            return false;
        if (context.undoOffer && context.undoOffer->version && !std::exchange(confirmed_, true))
            context.issue(
                StaffRequest{.kind = StaffRequest::Kind::Undo, .version = *context.undoOffer->version});
        return true;
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const UndoOffer offer = context.undoOffer.value_or(
            UndoOffer{.headline = "Undo", .details = {"Looking at the earlier versions…"}});
        const StaffCard card(context, list,
                             StaffCard::detailsEnd(offer.details) +
                                 (offer.version ? StaffCard::adviceHeight : 30));
        card.sign(StaffCard::Sign::Undo, offer.version ? palette::gold : palette::sky,
                  offer.version ? std::optional(1 - progress(context.screenAge(), offerTime)) : std::nullopt);
        card.headline(offer.headline);
        card.details(offer.details);
        if (offer.version)
            card.advice("Put the card away, count to three, and show it again", palette::gold);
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
