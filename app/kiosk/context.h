#pragma once

#include "app/kiosk/commands.h"
#include "app/kiosk/input/inputs.h"
#include "app/kiosk/screen.h"
#include "app/kiosk/setup.h"
#include "app/kiosk/visit/visit.h"
#include "app/show/loaded_show.h"

namespace curio::kiosk {

/// What screens have asked for, and the kiosk has yet to act on.
struct Output {
    Commands commands;
    ScreenPtr nextScreen;
    bool recentrePad = false;
    std::optional<PlayClip> requestedClip; ///< the last one
    std::optional<media::Clip> nextPart;   ///< of the item that it belongs to
    int plays = 0;
};

/// Text in one of the show's languages.
struct Words {
    std::string text;
    std::string language{};
    bool rightToLeft = false;
};

/// All of the kiosk's state but its screen. The kiosk owns it.
struct State {
    show::LoadedShow loaded;
    Setup setup;
    Instant now;
    Instant screenSince = now;
    Inputs input{};
    StaffState staff{};
    Visit visit{Playlist(loaded.show), ui::Random(setup.seed)};
    Players players{setup.reach, setup.ballColours, setup.calibratedSecondBall, Finds(setup.savedFinds)};
    Output output{};
};

/// A screen's view of the kiosk, and its only way to act. It may change the visit and the players' records,
/// and only reads the rest.
class Context {
public:
    explicit Context(State& state) : state_(state) {}

    /// It may be replaced between any two steps, so keep no pointer into it.
    const show::LoadedShow& loaded() const { return state_.loaded; }
    const content::Show& show() const { return state_.loaded.show; }
    const ui::Theme& theme() const { return state_.loaded.theme; }
    const Setup& setup() const { return state_.setup; }
    const ui::Rect& stage() const { return state_.setup.stage; }
    const Inputs& input() const { return state_.input; }
    const StaffState& staff() const { return state_.staff; }

    /// These give places in the show's list of languages: the one that is heard, and the one or two that are
    /// read.
    std::size_t language() const;
    std::vector<std::size_t> languagesShown() const;
    bool readsRightToLeft() const { return wordsIn(languagesShown().front(), {}).rightToLeft; }
    Words wordsIn(std::size_t language, std::string text) const;

    /// A phrase in each language that is shown.
    std::vector<Words> say(std::string_view key, int number = 0) const;
    /// For where there is room for one text: each holds every language that is shown.
    const ui::Phrases& phrases() const;

    bool isOpen() const { return setup().settings.hours.isOpenAt(input().wallClock); }

    Instant now() const { return state_.now; }
    Instant screenSince() const { return state_.screenSince; }
    Seconds screenAge() const { return now() - screenSince(); }

    const Visit& visit() const { return state_.visit; }
    Visit& visit() { return state_.visit; }
    const Players& players() const { return state_.players; }
    Players& players() { return state_.players; }

    bool padInCharge() const { return input().pad.inCharge(input().balls.lastMoved(), now()); }
    bool playerPresent() const { return padInCharge() || input().balls.anyBall(now()); }
    bool offersBall() const { return !show().ballGames.empty() && input().latest.cameraAspect; }
    games::Controls controls() const;

    /// For how long no ball or pad has moved, counting from `since` at the earliest.
    Seconds stillFor(Instant since) const
    {
        return now() - std::max({since, input().balls.lastMoved(), input().pad.lastUsed()});
    }

    const std::optional<PlayClip>& requestedClip() const { return state_.output.requestedClip; }

    /// The requested clip, once it is on screen.
    const media::ClipView* clipInView() const;

    /// The activity's own picture if one is given, and otherwise the item's. Null until it has been loaded,
    /// or if there is none.
    ui::ArtworkPtr pictureOf(const std::string& item, std::optional<activities::ClipId> own,
                             show::ThumbnailShape shape) const;
    /// Whether it is an item that is only sound.
    bool hasNoPicture(const std::string& item) const;

    bool isLeaving() const { return state_.output.nextScreen != nullptr; }
    void go(ScreenPtr screen) { state_.output.nextScreen = std::move(screen); }
    void issue(Command command) { state_.output.commands.push_back(std::move(command)); }
    void report(Report report) { issue(std::move(report)); }
    void record(store::Record record) { issue(std::move(record)); }
    void recentrePad() { state_.output.recentrePad = true; }

    void countStart(const std::string& kind, const std::string& name);

    /// `nextPart` is kept loaded, in place of what the playlist has next.
    void play(PlayClip clip, std::optional<media::Clip> nextPart = {});
    void stopClip();
    void preloadNextClip(std::optional<media::Clip> nextPart);
    void preloadNextClip() { preloadNextClip(state_.output.nextPart); }

    /// One of the kiosk's own sounds.
    void sound(const std::string& name) { issue(PlayEffect{loaded().sounds.at(name)}); }
    void gameSound(const std::string& game, games::SoundCue cue);
    void gameMusic(const std::string& game, const std::string& name, bool loop);

private:
    State& state_;
};

} // namespace curio::kiosk
