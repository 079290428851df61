#include "app/kiosk/input/start_ring.h"
#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/corner_mirror.h"
#include "app/kiosk/widgets/invitation.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds growTime = 300ms;
constexpr Seconds hintTime = 6s;

/// A ball that has lain still for this long is not being held up to play.
constexpr Seconds interestTime = 5s;

class IdleScreen final : public Screen {
public:
    IdleScreen() : Screen({ScreenId::Idle, clipScene}) {}

    void enter(Context& context) override
    {
        context.visit().playlist.clearQueue();
        context.visit().mirrorGrown = 0;
        if (!playNext(context))
            context.stopClip();
    }

    void step(Context& context) override
    {
        if (!context.requestedClip())
            playNext(context);
        if (context.input().pad.gesture().pressed && !context.show().ballGames.empty())
            return context.go(gameChooserScreen(context));
        const bool playsBall = !context.show().ballGames.empty() && context.input().latest.cameraAspect;
        aimingBall_ =
            playsBall && context.input().balls.anyBall(context.now()) && context.stillFor({}) < interestTime;
        const bool aiming = aimingBall_ || context.input().viewfinder.hint(context.now());
        context.visit().mirrorGrown = std::clamp(
            context.visit().mirrorGrown + (aiming ? 1 : -0.5) * (games::stepTime / growTime), 0.0, 1.0);
        if (!playsBall)
            return;

        for (std::size_t player = 0; player < games::maxPlayers; ++player) {
            const bool wasEmpty = rings_[player].filled(context.now()) == 0;
            rings_[player].step(context.input().balls.ball(player, context.now()),
                                *context.input().latest.cameraAspect, context.now());
            if (wasEmpty && rings_[player].filled(context.now() + games::stepTime) > 0)
                context.sound("ring");
        }
        if (filled(context) >= 1)
            context.go(gameChooserScreen(context));
    }

    bool handleCode(Context& context, const content::Item* item) override
    {
        if (!item)
            context.go(unknownScreen(context.loaded()));
        return !item;
    }

    void clipOver(Context& context, media::ClipEvent::Kind how) override
    {
        if (how == media::ClipEvent::Kind::Failed)
            context.visit().playlist.suspendIdle(context.now());
        if (!playNext(context))
            context.stopClip();
    }

    /// An idle clip that the show no longer has need not play to its end.
    void showChanged(Context& context) override
    {
        const auto& idle = context.show().idle;
        if (context.requestedClip() &&
            std::ranges::count(idle, context.requestedClip()->clip, show::clipOf) == 0)
            clipOver(context, media::ClipEvent::Kind::Ended);
    }

    void draw(const Context& context, DrawList& list) const override
    {
        list.backdrop = DrawList::Backdrop::Clip;
        if (!context.input().latest.clip || !context.input().latest.clip->picture)
            drawOwnPicture(context, list);
        const Rect& stage = context.stage();
        Rect free = stage.inset(margin); // what the mirror leaves for words
        if (context.input().latest.cameraAspect) {
            const Rect mirror = drawMirror(context, list);
            const bool portrait = stage.height > stage.width;
            free.height -= portrait ? mirror.height + margin : 0;
            free.width -= portrait ? 0 : std::ceil((mirror.width + margin) / 64) * 64;
        }
        drawHint(context, list, free);
        drawCaption(context, list, free.at(0.5, 1) - Point{0, 90}, free.width);
        drawInvitation(context, list);
        drawFootnote(context, list);
    }

private:
    static bool playNext(Context& context)
    {
        const auto media = context.visit().playlist.takeIdle(context.now());
        if (media)
            context.play(*media, Role::Idle);
        return media.has_value();
    }

    double filled(const Context& context) const
    {
        return std::max(rings_[0].filled(context.now()), rings_[1].filled(context.now()));
    }

    static void drawOwnPicture(const Context& context, DrawList& list)
    {
        const Rect& stage = context.stage();
        drawStars(context, list);
        const Point aside = stage.height > stage.width ? Point{0, 200} : Point{200, 0};
        const Point centre = stage.centre() + aside * invitationShown(context);
        drawHeadline(context, list, context.phrases()("idle_title"), centre - Point{0, 215}, palette::gold);
        drawTag(list, centre + Point{0, 15 + 10 * wave(context.screenAge(), 4s)}, 220);
    }

    Rect drawMirror(const Context& context, DrawList& list) const
    {
        const Rect view = cornerMirrorRect(context);
        const MirrorOnStage mirror(view, *context.input().latest.cameraAspect);
        drawCornerMirror(context, list, view);
        if (!context.show().ballGames.empty() && !context.input().viewfinder.hint(context.now())) {
            const Ring ring{mirror.place(StartRing::centre), mirror.scale(StartRing::radius), 9,
                            palette::gold};
            list.add(Ring{ring.centre, ring.radius, 15, palette::night}, 0.55 * context.visit().mirrorGrown);
            list.add(Ring{ring.centre, ring.radius, 4, palette::cream},
                     0.45 + 0.55 * context.visit().mirrorGrown);
            if (filled(context) > 0)
                drawProgressRing(list, ring, filled(context));
            drawBallRings(context, list, mirror, view.inset(margin));
        }

        return view;
    }

    /// What to do here. With both tags and a ball to offer, the two hints take turns.
    void drawHint(const Context& context, DrawList& list, const Rect& free) const
    {
        const content::Show& show = context.show();
        std::string_view key = "idle_hint";
        double opacity = 1;
        if (const auto help = context.input().viewfinder.hint(context.now())) {
            key = *help;
        } else if (aimingBall_) {
            key = "ring_hint";
        } else if (show.items.empty() && !show.ballGames.empty()) {
            key = "play_hint";
        } else if (!show.ballGames.empty()) {
            const int turn = static_cast<int>(context.screenAge() / hintTime);
            key = turn % 2 == 0 ? "idle_hint" : "ball_hint";
            opacity = fadeInAndOut(context.screenAge() - turn * hintTime, hintTime);
        }
        const double centred =
            std::min(context.stage().centre().x - free.left, free.right() - context.stage().centre().x);
        const bool roomInMiddle = centred >= 300 && context.visit().mirrorGrown == 0;
        list.add(Text{.text = context.phrases()(key),
                      .at = {roomInMiddle ? context.stage().centre().x : free.centre().x, free.bottom()},
                      .size = 38,
                      .verticalAlign = Text::VerticalAlign::Bottom,
                      .maxWidth = roomInMiddle ? 2 * centred : free.width,
                      .maxLines = 2,
                      .plate = palette::plate},
                 opacity);
    }

    std::array<StartRing, games::maxPlayers> rings_;
    bool aimingBall_ = false;
};

} // namespace

ScreenPtr idleScreen(const show::LoadedShow& loaded)
{
    return loaded.unreadable ? problemScreen() : std::make_unique<IdleScreen>();
}

} // namespace curio::kiosk
