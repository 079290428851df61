#include "app/kiosk/input/start_ring.h"
#include "app/kiosk/screens/screens.h"
#include "app/kiosk/screens/show/bubbles.h"
#include "app/kiosk/screens/show/idle_picture.h"
#include "app/kiosk/visit/finale.h"
#include "app/kiosk/widgets/corner_mirror.h"
#include "app/kiosk/widgets/invitation.h"
#include "app/kiosk/widgets/tile_row.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds growTime = 300ms;
constexpr Seconds hintTime = 6s;
constexpr double hintShare = 0.19; ///< of the stage's height

/// A ball that has lain still for this long is not being held up to play.
constexpr Seconds interestTime = 5s;

/// Idle clips come back once nothing has moved before the large mirror for this long.
constexpr Seconds stillnessTime = 8s;
constexpr double finaleTileSide = 52;

class IdleScreen final : public Screen {
public:
    IdleScreen() : Screen({ScreenId::Idle, clipScene}) {}

    void enter(Context& context) override
    {
        context.visit().playlist.clearQueue();
        context.visit().mirrorGrown = 0;
        if (!playNext(context))
            context.stopClip();
        watchMotion(context);
    }

    void leave(Context& context) override
    {
        if (context.theme().mirror == Theme::Mirror::Large)
            context.issue(WatchMotion{false});
    }

    void step(Context& context) override
    {
        stepBubbles(context);
        if (!context.requestedClip())
            playNext(context);
        if (context.input().pad.gesture().pressed && !context.show().ballGames.empty())
            return context.go(gameChooserScreen(context));
        const bool playsBall = context.offersBall();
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
        watchMotion(context);
        const auto& idle = context.show().in(context.language()).idle;
        if (context.requestedClip() &&
            std::ranges::count(idle, context.requestedClip()->clip, show::clipOf) == 0)
            clipOver(context, media::ClipEvent::Kind::Ended);
    }

    void preferencesChanged(Context& context) override { showChanged(context); }

    void draw(const Context& context, DrawList& list) const override
    {
        bubbles_ ? drawLargeMirror(context, list) : drawUsual(context, list);
    }

private:
    void drawLargeMirror(const Context& context, DrawList& list) const
    {
        const Rect& stage = context.stage();
        const auto aspect = context.input().latest.cameraAspect;
        if (!aspect)
            return;
        list.scene += " with bubbles";
        list.add(Mirror{stage, 0.12});
        const double top = std::max(drawFootnote(context, list), margin - 8) + 8;
        if (aimingBall_)
            drawStartRing(context, list, stage);
        context.input().viewfinder.draw(list, {stage, *aspect}, stage, context.now());
        const auto [hint, opacity] = hintFor(context, stage.inset(margin));
        const double hintTop = stage.bottom() - margin - hint.height();
        if (!aimingBall_)
            bubbles_->draw(context, list, {stage.centre().x - 170, hintTop - 270, 340, 256});
        drawTileRow(context, list, finaleTiles(context),
                    {margin, top, stage.width - 2 * margin, finaleTileSide});
        hint.draw(list, hintTop, opacity);
    }

    void drawUsual(const Context& context, DrawList& list) const
    {
        list.backdrop = DrawList::Backdrop::Clip;
        const Rect& stage = context.stage();
        const bool portrait = stage.height > stage.width;
        const bool hasMirror =
            context.input().latest.cameraAspect &&
            (list.theme.mirror != Theme::Mirror::Hidden || context.visit().mirrorGrown > 0);
        const Rect mirror = hasMirror ? cornerMirrorRect(context) : Rect{};
        Rect free = stage.inset(margin); // what the mirror leaves for words
        if (hasMirror) {
            free.height -= portrait ? mirror.height + margin : 0;
            free.width -= portrait ? 0 : std::ceil((mirror.width + margin) / 64) * 64;
        }
        const auto [hint, opacity] = hintFor(context, free);

        DrawList footnote{.theme = list.theme};
        double top = std::max(drawFootnote(context, footnote), margin) + 8;
        if (const auto tiles = finaleTiles(context); !tiles.empty()) {
            drawTileRow(context, footnote, tiles,
                        {margin, top - 12, stage.width - 2 * margin, finaleTileSide});
            top += finaleTileSide + 8;
        }
        if (!showsClip(context)) {
            // Room for the tallest hint, so that the picture stays put as they take turns.
            const double hints =
                context.languagesShown().size() > 1 ? hintShare * stage.height : hint.height();
            Rect area{2 * margin, top, stage.width - 4 * margin,
                      free.bottom() - std::max(hints, 110.0) - top};
            (portrait ? area.top : area.left) += invitationShown(context) > 0 ? invitationRoom(portrait) : 0;
            (portrait ? area.height : area.width) -=
                invitationShown(context) > 0 ? invitationRoom(portrait) : 0;
            list.scene += invitationShown(context) > 0 ? " beside the invitation" : "";
            drawIdlePicture(context, list, area);
        }
        if (hasMirror)
            drawMirror(context, list, mirror);
        hint.draw(list, free.bottom() - hint.height(), opacity);
        drawCaptions(context, list, free.at(0.5, 1) - Point{0, std::max(90.0, hint.height() + 12)},
                     free.width, 0.3 * stage.height);
        drawInvitation(context, list);
        std::ranges::copy(footnote.items, std::back_inserter(list.items));
    }

    static void watchMotion(Context& context)
    {
        if (context.theme().mirror == Theme::Mirror::Large)
            context.issue(WatchMotion{true});
    }

    /// The large mirror takes the place of idle clips only while someone is there to see it.
    void stepBubbles(Context& context)
    {
        const Instant movedAt = context.input().motion.capturedAt;
        const bool isWatched = movedAt >= context.screenSince() && context.now() - movedAt < stillnessTime;
        const bool isLarge = context.theme().mirror == Theme::Mirror::Large &&
                             context.input().latest.cameraAspect && (isWatched || !context.requestedClip());
        if (isLarge != bubbles_.has_value() && context.requestedClip())
            context.issue(PauseClip{isLarge});
        if (!isLarge)
            return bubbles_.reset();
        if (!bubbles_)
            bubbles_.emplace(context.visit().random.seed());
        if (!aimingBall_)
            bubbles_->step(context);
    }

    static bool playNext(Context& context)
    {
        const auto media = context.visit().playlist.takeIdle(context.now());
        if (media)
            context.play({.clip = show::clipOf(*media), .role = Role::Idle, .name = media->name});
        return media.has_value();
    }

    double filled(const Context& context) const
    {
        return std::max(rings_[0].filled(context.now()), rings_[1].filled(context.now()));
    }

    static bool showsClip(const Context& context)
    {
        return context.input().latest.clip && context.input().latest.clip->picture;
    }

    static double invitationRoom(bool portrait) { return portrait ? 510 : 390; }

    void drawMirror(const Context& context, DrawList& list, const Rect& view) const
    {
        drawCornerMirror(context, list, view);
        drawStartRing(context, list, view);
    }

    void drawStartRing(const Context& context, DrawList& list, const Rect& view) const
    {
        const MirrorOnStage mirror(view, *context.input().latest.cameraAspect);
        if (!context.show().ballGames.empty() && !context.input().viewfinder.hint(context.now())) {
            const Ring ring{mirror.place(StartRing::centre), mirror.scale(StartRing::radius), 9,
                            list.theme.darkened().accent};
            list.add(Ring{ring.centre, ring.radius, 15, palette::night}, 0.55 * context.visit().mirrorGrown);
            list.add(Ring{ring.centre, ring.radius, 4, palette::cream},
                     0.45 + 0.55 * context.visit().mirrorGrown);
            if (filled(context) > 0)
                drawProgressRing(list, ring, filled(context));
            drawBallRings(context, list, mirror, view.inset(margin));
        }
    }

    /// What to do here, and its opacity. With both tags and a ball to offer, the two hints take turns.
    std::pair<TextStack, double> hintFor(const Context& context, const Rect& free) const
    {
        const bool tags = context.loaded().hasTags();
        std::string_view key = tags ? "idle_hint" : context.offersBall() ? "play_hint" : "";
        double opacity = 1;
        const std::optional<std::string> prize = bubbles_ ? bubbles_->prize(context.now()) : std::nullopt;
        if (const auto help = context.input().viewfinder.hint(context.now())) {
            key = *help;
        } else if (aimingBall_) {
            key = "ring_hint";
        } else if (prize) {
            key = prize->empty() ? "play_hint" : "find_this";
        } else if (bubbles_ && static_cast<int>(context.screenAge() / hintTime) % 3 != 2) {
            key = "wave_hint";
        } else if (tags && context.offersBall()) {
            const int turn = static_cast<int>(context.screenAge() / hintTime);
            key = turn % 2 == 0 ? "idle_hint" : "ball_hint";
            opacity = fadeInAndOut(context.screenAge() - turn * hintTime, hintTime);
        }
        const double centred =
            std::min(context.stage().centre().x - free.left, free.right() - context.stage().centre().x);
        const bool roomInMiddle = centred >= 280 && context.visit().mirrorGrown == 0;
        const bool small = context.theme().isGallery() || context.languagesShown().size() > 1;
        TextStack hint(context);
        std::vector<Words> words = key.empty() ? std::vector<Words>() : context.say(key);
        for (std::size_t i = 0; key == "find_this" && i < words.size(); ++i)
            if (const content::Item* item = context.loaded().find(*prize, context.languagesShown()[i]);
                item && !item->label.empty())
                words[i].text = item->label + "  ·  " + words[i].text;
        hint.addEach(words,
                     {.at = roomInMiddle ? context.stage().centre() : free.centre(),
                      .size = small ? 28.0 : 38.0,
                      .maxWidth = roomInMiddle ? 2 * centred : free.width,
                      .plate = context.theme().isGallery() && !showsClip(context) && !bubbles_
                                   ? palette::clear
                                   : context.theme().plate()},
                     hintShare * context.stage().height);
        return {hint, opacity};
    }

    std::array<StartRing, games::maxPlayers> rings_;
    bool aimingBall_ = false;
    std::optional<Bubbles> bubbles_; ///< while the large mirror is up
};

} // namespace

ScreenPtr idleScreen(const show::LoadedShow& loaded)
{
    return loaded.unreadable ? problemScreen() : std::make_unique<IdleScreen>();
}

} // namespace curio::kiosk
