#include "app/kiosk/screens/screens.h"
#include "app/kiosk/screens/staff_screens.h"
#include "app/kiosk/staff_card.h"
#include "games/draw/motion.h"

#include <fmt/core.h>

#include <utility>

namespace curio::kiosk {

using namespace games;

namespace {

using StickPhase = StickNotice::Phase;

constexpr std::string_view stickName = "stick";
constexpr std::size_t mostDetails = 3;
constexpr double firstDetail = 244;
constexpr double detailHeight = 74;

/// A stick may be left in for good, so every notice but work gives way to the show in the end.
Seconds timeFor(StickPhase phase)
{
    return phase == StickPhase::None      ? 0s
           : phase == StickPhase::Remark  ? 6s
           : phase == StickPhase::Done    ? 20s
           : phase == StickPhase::Refused ? 90s
                                          : Seconds::max();
}

class StickScreen final : public Screen {
public:
    StickScreen() : Screen({stickName, stickName}) {}

    void enter(Context& context) override
    {
        context.stopClip();
        if (context.stick.phase == StickPhase::Done)
            context.sound("chime");
    }

    void step(Context& context) override
    {
        if (context.screenAge() >= timeFor(context.stick.phase))
            context.go(idleScreen(context.programme));
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const StickNotice& notice = context.stick;
        const std::size_t shown = std::min(notice.details.size(), mostDetails);
        const std::size_t more = notice.details.size() - shown;
        const bool working = notice.phase == StickPhase::Working;
        const double detailsEnd = firstDetail + detailHeight * static_cast<double>(shown);
        const StaffCard card(context, list, detailsEnd + (working || more > 0 ? 52 : 0) + 124);

        const Colour colour = notice.phase == StickPhase::Done      ? palette::leaf
                              : notice.phase == StickPhase::Refused ? palette::coral
                                                                    : palette::sky;
        card.sign(notice.phase == StickPhase::Done      ? StaffCard::Sign::Tick
                  : notice.phase == StickPhase::Refused ? StaffCard::Sign::Alert
                                                        : StaffCard::Sign::Stick,
                  colour);
        card.headline(notice.headline);
        for (std::size_t index = 0; index < shown; ++index)
            card.line(notice.details[index], firstDetail + detailHeight * (static_cast<double>(index) + 0.5),
                      26, palette::cream, 2);
        if (more > 0)
            card.line(fmt::format("…and {} more", more), detailsEnd + 22, 26, palette::mist);
        if (working)
            drawBar(context, list,
                    Rect::around({card.rect().centre().x, card.rect().top + detailsEnd + 26},
                                 card.rect().width - 160, 24));
        card.advice(notice.advice, working ? palette::gold : palette::mist);
    }

private:
    /// Work of unknown length has a runner that goes to and fro.
    static void drawBar(const Context& context, DrawList& list, const Rect& track)
    {
        const auto& progress = context.stick.progress;
        Rect filled = track;
        filled.width = std::round(std::lerp(track.height, track.width, progress.value_or(0.2)));
        if (!progress)
            filled.left += (track.width - filled.width) * (1 + wave(context.screenAge(), 3s)) / 2;
        list.add(Box{track, track.height / 2, palette::night});
        list.add(Box{filled, track.height / 2, palette::sky});
    }
};

} // namespace

void noteStick(Context& context, const Screen& current, const StickNotice& notice)
{
    const bool showing = current.traits().name == stickName;
    if (notice.phase == StickPhase::None && showing)
        context.go(idleScreen(context.programme));
    const bool fresh = std::exchange(context.stick, notice).phase != notice.phase;
    const bool atRest = current.traits().yields == Screen::Yields::ToAnyCode;
    const bool pressing = fresh && (notice.phase != StickPhase::Remark || showing);
    if (notice.phase != StickPhase::None && (pressing || atRest))
        context.go(std::make_unique<StickScreen>());
}

} // namespace curio::kiosk
