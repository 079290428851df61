// The intro, an item's clip and the unknown clip: each plays once, then moves on.
#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds labelTime = 4s;
constexpr Seconds reminderTime = 2s; ///< for which the label and the progress stay after a pause
constexpr Seconds vanishTime = 400ms;

/// Only a clip that is slow to load has the title before it.
constexpr Seconds titleDelay = 500ms;

class ClipScreen final : public Screen {
public:
    ClipScreen(Traits traits, Role role, content::Media media, const content::Item* item = nullptr)
        : Screen(traits),
          role_(role),
          media_(std::move(media)),
          label_(item ? item->label : ""),
          code_(item ? item->code : "")
    {}

    void enter(Context& context) override
    {
        context.play(media_, role_, code_);
        if (role_ == Role::Item)
            context.record(store::CountPlay{store::CountPlay::Kind::Item, code_});
    }

    void step(Context& context) override
    {
        if (pausedAt_ && context.now() - *pausedAt_ >= context.setup().settings.pauseTimeout)
            context.go(idleScreen(context.loaded()));
    }

    /// A paused clip is not playing, so its card starts it again.
    bool isPlaying(const content::Item& item) const override { return item.code == code_ && !pausedAt_; }

    void clipOver(Context& context, media::ClipEvent::Kind how) override
    {
        if (role_ == Role::Item && how == media::ClipEvent::Kind::Ended)
            context.record(store::CountPlay{store::CountPlay::Kind::Item, code_, true});
        const auto queued = context.visit().playlist.takeQueued();
        context.go(queued ? screenFor(*queued) : idleScreen(context.loaded()));
    }

    void togglePause(Context& context) override
    {
        pausedAt_ = pausedAt_ ? std::nullopt : std::optional(context.now());
        context.issue(PauseClip{pausedAt_.has_value()});
        if (const media::ClipView* clip = context.clipInView())
            detailsUntil_ = std::max(detailsUntil_, clip->position + reminderTime);
    }

    void draw(const Context& context, DrawList& list) const override
    {
        list.backdrop = DrawList::Backdrop::Clip;
        if (role_ == Role::Intro)
            drawFootnote(context, list);
        const media::ClipView* clip = context.clipInView();
        if (!context.input().latest.clip)
            drawWaiting(context, list);
        if (!clip)
            return;
        const Rect& stage = context.stage();
        if (!clip->picture)
            drawSoundOnly(context, list, *clip);
        else if (role_ == Role::Item || pausedAt_)
            drawDetails(context, list, *clip);
        drawCaption(context, list, {stage.centre().x, stage.bottom() - margin}, stage.width - 4 * margin);
        if (pausedAt_)
            drawPaused(context, list);
    }

private:
    static double played(const media::ClipView& clip)
    {
        return clip.length > 0s ? progress(clip.position, clip.length) : 0;
    }

    void drawWaiting(const Context& context, DrawList& list) const
    {
        drawStars(context, list);
        if (role_ == Role::Intro)
            list.add(Text{.text = context.phrases()("idle_title"),
                          .at = context.stage().centre(),
                          .size = 116,
                          .colour = palette::gold,
                          .maxWidth = context.stage().width - 2 * margin},
                     progress(context.screenAge() - titleDelay, vanishTime));
    }

    /// The label and the progress, which soon leave the picture to itself.
    void drawDetails(const Context& context, DrawList& list, const media::ClipView& clip) const
    {
        const Rect& stage = context.stage();
        const double opacity = pausedAt_ ? 1 : progress(detailsUntil_ - clip.position, vanishTime);
        list.add(Text{.text = label_,
                      .at = {margin, margin},
                      .size = 36,
                      .align = Text::Align::Left,
                      .verticalAlign = Text::VerticalAlign::Top,
                      .maxWidth = stage.width * 0.6,
                      .plate = palette::plate},
                 opacity);
        if (clip.length <= 0s)
            return;
        constexpr double barHeight = 14;
        const Rect track = Rect::around({stage.centre().x, stage.bottom() - margin / 2},
                                        stage.width - 2 * margin, barHeight);
        Rect done = track.inset(3);
        done.width = std::round(std::lerp(done.height, done.width, played(clip)));
        list.add(Box{track, track.height / 2, palette::plate}, opacity);
        list.add(Box{done, done.height / 2, palette::gold}, opacity);
    }

    void drawSoundOnly(const Context& context, DrawList& list, const media::ClipView& clip) const
    {
        const Rect& stage = context.stage();
        const Point centre = stage.centre() - Point{0, 110};
        drawStars(context, list);
        list.add(Disc{centre, 140, palette::night});
        drawProgressRing(list, {centre, 156, 12, palette::gold}, std::round(played(clip) * 200) / 200);
        constexpr std::array colours{palette::teal, palette::sky, palette::violet, palette::pink,
                                     palette::coral};
        for (int bar = 0; bar < 5; ++bar) {
            const double swing = wave(clip.position, Seconds(0.9 + 0.17 * (bar * 3 % 5)), bar * 0.31);
            const double height = 2 * std::round(52 - 10 * std::abs(bar - 2) + 18 * swing);
            list.add(Box{Rect::around(centre + Point{42.0 * (bar - 2), 0}, 26, height), 13, colours[bar]});
        }
        list.add(Text{.text = label_.empty() ? media_.file.stem().string() : label_,
                      .at = centre + Point{0, 230},
                      .size = 68,
                      .maxWidth = stage.width - 2 * margin,
                      .plate = palette::night});
    }

    static void drawPaused(const Context& context, DrawList& list)
    {
        const Point centre{context.stage().right() - margin - 60, margin + 60};
        list.add(Disc{centre, 60, palette::plate});
        list.add(Ring{centre, 50, 5, palette::gold});
        for (const double side : {-13.0, 13.0})
            list.add(Box{Rect::around(centre + Point{side, 0}, 15, 46), 5, palette::cream});
    }

    Role role_;
    content::Media media_;
    std::string label_;
    std::string code_;
    std::optional<Instant> pausedAt_;
    Seconds detailsUntil_ = labelTime; ///< on the clip's clock
};

} // namespace

ScreenPtr introScreen(const show::LoadedShow& loaded)
{
    if (!loaded.show.intro)
        return idleScreen(loaded);
    return std::make_unique<ClipScreen>(Screen::Traits{ScreenId::Intro, Screen::clipScene}, Role::Intro,
                                        *loaded.show.intro);
}

ScreenPtr unknownScreen(const show::LoadedShow& loaded)
{
    if (!loaded.show.unknown)
        return noticeScreen();
    return std::make_unique<ClipScreen>(Screen::Traits{ScreenId::Unknown, Screen::clipScene}, Role::Unknown,
                                        *loaded.show.unknown);
}

ScreenPtr screenFor(const content::Item& item)
{
    if (const auto* card = std::get_if<content::GameCard>(&item.action))
        return titleScreen(card->game);
    return std::make_unique<ClipScreen>(
        Screen::Traits{ScreenId::Item, Screen::clipScene, Screen::Interruptible::AsTheShowSays}, Role::Item,
        std::get<content::Media>(item.action), &item);
}

} // namespace curio::kiosk
