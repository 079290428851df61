#pragma once

#include "app/kiosk/commands.h"
#include "app/kiosk/events.h"
#include "app/kiosk/hands.h"
#include "app/kiosk/pad.h"
#include "app/kiosk/playlist.h"
#include "app/kiosk/programme.h"
#include "app/kiosk/round.h"
#include "app/kiosk/screen.h"
#include "app/kiosk/setup.h"
#include "app/kiosk/viewfinder.h"
#include "games/random.h"

namespace curio::kiosk {

/// What screens share, and their only way to act.
class Context {
    Programme programme_;
    int plays_ = 0;

public:
    Context(Programme first, Setup setup, Instant now);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    /// It may be replaced between any two steps, so keep no pointer into it.
    const Programme& programme = programme_;
    Setup setup;
    Instant now;
    Instant screenSince;
    Tick seen;
    Hands hands;
    Pad pad;
    Viewfinder viewfinder;
    double mirrorGrown = 0; ///< from 0 to 1: the corner mirror grows while a visitor is aiming with it
    Playlist playlist;
    ScoreBook scores;
    Checkup checkup;
    StickNotice stick;
    Instant stickSince;
    std::optional<UndoOffer> undoOffer;
    std::map<std::string, std::any> keepsakes; ///< what games have left for the next, by Board::key()
    games::Random random;
    std::optional<Round> round; ///< from a game's countdown to its end

    Commands commands;                 ///< waiting to be handed out
    ScreenPtr nextScreen;              ///< waiting to be entered
    std::optional<PlayClip> requested; ///< the clip that was last asked for

    const games::Rect& stage() const { return setup.stage; }
    const games::Phrases& phrases() const { return programme.phrases; }
    Seconds screenAge() const { return now - screenSince; }
    bool padInCharge() const { return pad.inCharge(hands.lastMoved(), now); }
    bool playerPresent() const { return padInCharge() || hands.anyBall(now); }
    games::Controls controls() const;

    /// For how long no ball or pad has moved, counting from `since` at the earliest.
    Seconds stillFor(Instant since) const
    {
        return now - std::max({since, hands.lastMoved(), pad.lastUsed()});
    }

    /// The requested clip, once it is on screen.
    const media::ClipView* clipInView() const;

    void go(ScreenPtr screen) { nextScreen = std::move(screen); }
    void issue(Command command);
    void report(Report report);
    void record(Record record);

    void adopt(Programme next);

    void play(const content::Media& media, Role role, const std::string& code = {});
    void stopClip();

    /// One of the kiosk's own sounds.
    void sound(std::string_view name);
    void gameSound(std::string_view game, games::Cue cue);
    void gameMusic(std::string_view game, std::string_view name, bool loop);
};

} // namespace curio::kiosk
