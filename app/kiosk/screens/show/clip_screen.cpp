// The intro, an item, the unknown clip and a finale: each plays once, then moves on.
#include "app/kiosk/screens/screens.h"
#include "app/kiosk/screens/show/clip_view.h"
#include "app/kiosk/visit/finale.h"
#include "app/kiosk/widgets/text_stack.h"
#include "app/kiosk/widgets/tile_row.h"
#include "app/kiosk/widgets/widgets.h"
#include "common/text/text.h"
#include "ui/easing.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds labelTime = 4s;
constexpr Seconds reminderTime = 2s; ///< for which the label and the progress stay after a pause
constexpr Seconds vanishTime = 400ms;
constexpr Seconds partFadeTime = 900ms;

/// Only a clip that is slow to load has the title before it.
constexpr Seconds titleDelay = 500ms;

/// Each playback that an item takes. Pictures over a narration are one.
std::vector<PlayClip> partsOf(const content::Presentation& shown, bool described, Role role,
                              const std::string& code)
{
    std::vector<PlayClip> parts;
    described = described && !shown.described.empty();
    for (const content::Media& media : described ? shown.described : shown.clips)
        parts.push_back({.clip = show::clipOf(media), .role = role, .name = media.name, .code = code});
    if (described || !shown.narration)
        return parts;
    PlayClip narrated{
        .clip = show::clipOf(*shown.narration), .role = role, .name = parts.front().name, .code = code};
    for (const PlayClip& part : parts) {
        narrated.clip.slides.push_back(part.clip);
        narrated.slideNames.push_back(part.name);
    }
    return {narrated};
}

/// A drawing or a page of text would lose its edges by moving.
bool isPhoto(const std::string& name)
{
    const std::string ending = lowerCase(std::filesystem::path(name).extension().string());
    return ending != ".pdf" && ending != ".svg" && ending != ".gif";
}

class ClipScreen final : public Screen {
public:
    ClipScreen(Traits traits, Role role, content::Item item, bool isShowsFinale = false)
        : Screen(traits), role_(role), item_(std::move(item)), isShowsFinale_(isShowsFinale)
    {}

    void enter(Context& context) override
    {
        parts_ = adoptPreferences(context);
        playPart(context, false);
        if (isCounted()) {
            context.countStart(store::itemKind, item_.code);
            countTowardsFinale(context, item_.code);
        }
    }

    void leave(Context& context) override
    {
        if (isCounted())
            context.record(store::Tally{store::Tally::Kind::Watched, item_.code, std::lround(100 * played_)});
        if (isShowsFinale_)
            context.record(context.players().finds.set(Finds::finale, {}));
    }

    void step(Context& context) override
    {
        if (timeLeft(context).value_or(1s) <= 0s)
            return context.go(idleScreen(context.loaded()));
        const media::ClipView* clip = context.clipInView();
        if (clip && !pausedAt_)
            shownFor_ += games::stepTime;
        if (clip && !over_) {
            const double ofPart = clip->length > 0s ? progress(clip->position, clip->length) : 0;
            played_ = (static_cast<double>(part_) + ofPart) / static_cast<double>(parts_.size());
            captioned_ |= !clip->caption().empty();
            shownPart_ = part_;
        }
        if (over_ && !pausedAt_ && shownFor_ >= *over_)
            moveOn(context);
    }

    std::optional<Seconds> timeLeft(const Context& context) const override
    {
        return pausedAt_ ? std::optional(*pausedAt_ + context.setup().settings.pauseTimeout - context.now())
                         : std::nullopt;
    }

    /// A paused clip is not playing, so its card starts it again.
    bool isPlaying(const content::Item& item) const override { return item.code == item_.code && !pausedAt_; }

    void clipOver(Context& context, media::ClipEvent::Kind how) override
    {
        flawless_ &= how == media::ClipEvent::Kind::Ended;
        if (part_ + 1 < parts_.size()) {
            ++part_;
            return playPart(context, true);
        }
        played_ = flawless_ ? 1 : played_;
        if (isCounted() && flawless_)
            context.record(store::CountPlay{store::itemKind, item_.code, true});
        // The last picture stays until the text can have been read, unless the owner has set its time.
        const media::ClipView* clip = context.clipInView();
        const bool untimedStill =
            clip && clip->stillProgress && !clip->hasSound && !parts_.back().clip.keepsStillTime;
        over_ = flawless_ && (untimedStill || pagesOf(context, words_) > 1) ? words_.readingTime() : 0s;
        if (shownFor_ >= *over_)
            moveOn(context);
    }

    void togglePause(Context& context) override
    {
        pausedAt_ = pausedAt_ ? std::nullopt : std::optional(context.now());
        context.issue(PauseClip{pausedAt_.has_value()});
        detailsUntil_ = std::max(detailsUntil_, shownFor_ + reminderTime);
    }

    /// A clip that differs goes on from the same place. One with audio description is another length, so it
    /// starts.
    void preferencesChanged(Context& context) override
    {
        const bool wasDescribed = described_;
        const std::vector<PlayClip> before = std::exchange(parts_, adoptPreferences(context));
        detailsUntil_ = shownFor_ + labelTime;
        const media::ClipView* clip = context.clipInView();
        const bool corresponds = described_ == wasDescribed && parts_.size() == before.size();
        part_ = corresponds ? part_ : 0;
        if (corresponds && (over_ || parts_[part_].clip == before[part_].clip))
            return context.preloadNextClip(nextPart());
        over_.reset();
        playPart(context, true, corresponds && clip ? clip->position : 0s);
    }

    void draw(const Context& context, DrawList& list) const override
    {
        list.backdrop = DrawList::Backdrop::Clip;
        if (role_ == Role::Intro)
            drawFootnote(context, list);
        const auto& latest = context.input().latest.clip;
        if (!latest)
            drawWaiting(context, list);
        // Between two parts, the one before is still in view.
        const media::ClipView* clip = context.clipInView()       ? context.clipInView()
                                      : shownFor_ > 0s && latest ? &*latest
                                                                 : nullptr;
        if (!clip)
            return;
        const std::size_t part = std::min(context.clipInView() ? part_ : shownPart_, parts_.size() - 1);
        const PlayClip& shown = parts_[part];
        const std::string& name =
            clip->slide < shown.slideNames.size() ? shown.slideNames[clip->slide] : shown.name;
        const bool moves =
            role_ == Role::Item && isPhoto(name) &&
            (parts_.size() > 1 || !shown.slideNames.empty() || words_.hasPanel() || list.theme.isGallery());
        if (part + clip->slide > 0) {
            list.scene += std::to_string(part + clip->slide);
            list.fadeTime = partFadeTime;
        }
        const Seconds readingTime = std::max(words_.readingTime(), Seconds(1));
        drawClipScene(
            context,
            {.words = words_,
             .clip = *clip,
             .soundName = std::filesystem::path(name).stem(),
             .played = played_,
             .read = over_ ? progress(shownFor_, readingTime) : std::fmod(shownFor_ / readingTime, 1),
             .detailsShown = pausedAt_             ? 1
                             : role_ == Role::Item ? progress(detailsUntil_ - shownFor_, vanishTime)
                                                   : 0,
             .paused = pausedAt_.has_value(),
             .captioned = captioned_ || !shown.clip.captions.empty(),
             .photo = moves ? std::optional(part + clip->slide) : std::nullopt},
            list);
        if (role_ == Role::Item && context.visit().activity)
            drawTileRow(context, list, context.visit().activity->activity().view().tiles,
                        {margin, 12, context.stage().width - 2 * margin, 40});
    }

private:
    /// An item of the editor's draft has no code.
    bool isCounted() const { return role_ == Role::Item && !item_.code.empty(); }

    /// Takes the words, and gives the parts, that visitors have asked for.
    std::vector<PlayClip> adoptPreferences(const Context& context)
    {
        const auto itemIn = [&](std::size_t language) -> const content::Item& {
            const content::Item* item =
                role_ == Role::Item ? context.loaded().find(item_.code, language) : nullptr;
            return item && item->presentation() ? *item : item_;
        };
        words_ = {};
        for (const std::size_t language : context.languagesShown()) {
            words_.label.push_back(context.wordsIn(language, itemIn(language).label));
            words_.about.push_back(context.wordsIn(language, itemIn(language).about));
            words_.credit.push_back(context.wordsIn(language, itemIn(language).credit));
        }
        content::Presentation shown = *itemIn(context.language()).presentation();
        const content::Show& show = context.show().in(context.language());
        if (const auto& own = role_ == Role::Intro     ? show.intro
                              : role_ == Role::Unknown ? show.unknown
                                                       : show.finale;
            (role_ == Role::Intro || role_ == Role::Unknown || isShowsFinale_) && own)
            shown.clips = {*own};
        described_ = context.visit().preferences.described && !shown.described.empty();
        return partsOf(shown, described_, role_, item_.code);
    }

    std::optional<media::Clip> nextPart() const
    {
        return part_ + 1 < parts_.size() ? std::optional(parts_[part_ + 1].clip) : std::nullopt;
    }

    void playPart(Context& context, bool continues, Seconds resumeAt = 0s)
    {
        PlayClip part = parts_[part_];
        part.continues = continues;
        part.clip.resumeAt = resumeAt;
        context.play(std::move(part), nextPart());
        if (pausedAt_)
            context.issue(PauseClip{true});
    }

    void moveOn(Context& context) const
    {
        const auto queued = context.visit().playlist.takeQueued();
        context.go(queued           ? screenFor(*queued)
                   : isShowsFinale_ ? idleScreen(context.loaded())
                                    : restingScreen(context));
    }

    void drawWaiting(const Context& context, DrawList& list) const
    {
        drawStars(context, list);
        if (role_ != Role::Intro)
            return;
        const TextStack title =
            showTitle(context, context.stage().inset(margin), 0.6 * context.stage().height);
        title.draw(list, context.stage().centre().y - title.height() / 2,
                   progress(context.screenAge() - titleDelay, vanishTime));
    }

    Role role_;
    content::Item item_; ///< as it was when its card was shown, since a reload may take it away
    bool isShowsFinale_; ///< and not a hunt's
    ItemWords words_;
    std::vector<PlayClip> parts_;
    std::size_t part_ = 0;
    std::size_t shownPart_ = 0;
    bool described_ = false;
    bool flawless_ = true;
    bool captioned_ = false;
    double played_ = 0;
    Seconds shownFor_{0};              ///< less any pause
    Seconds detailsUntil_ = labelTime; ///< on that clock, as is the next
    std::optional<Seconds> over_;      ///< its last part has ended, and it stays until then
    std::optional<Instant> pausedAt_;
};

ScreenPtr screenOfRole(ScreenId id, Role role, const content::Media& media, bool isShowsFinale = false)
{
    return std::make_unique<ClipScreen>(
        Screen::Traits{id, Screen::clipScene,
                       role == Role::Finale ? Screen::Interruptible::AsTheShowSays
                                            : Screen::Interruptible::ByListedCodes},
        role, content::Item{.action = content::Presentation{{media}}}, isShowsFinale);
}

} // namespace

ScreenPtr introScreen(const show::LoadedShow& loaded)
{
    return loaded.show.intro ? screenOfRole(ScreenId::Intro, Role::Intro, *loaded.show.intro)
                             : idleScreen(loaded);
}

ScreenPtr unknownScreen(const show::LoadedShow& loaded)
{
    return loaded.show.unknown ? screenOfRole(ScreenId::Unknown, Role::Unknown, *loaded.show.unknown)
                               : noticeScreen();
}

ScreenPtr finaleScreen(const content::Media& finale)
{
    return screenOfRole(ScreenId::Finale, Role::Finale, finale);
}

ScreenPtr restingScreen(const Context& context)
{
    return isFinaleDue(context) && !context.visit().activity
               ? screenOfRole(ScreenId::Finale, Role::Finale, *context.show().finale, true)
               : idleScreen(context.loaded());
}

ScreenPtr screenFor(const content::Item& item)
{
    if (const auto* card = std::get_if<content::GameCard>(&item.action))
        return titleScreen(card->game);
    return std::make_unique<ClipScreen>(
        Screen::Traits{ScreenId::Item, Screen::clipScene, Screen::Interruptible::AsTheShowSays}, Role::Item,
        item);
}

} // namespace curio::kiosk
