#pragma once

#include "app/kiosk/screen_id.h"
#include "app/store/score_book.h"
#include "common/typed.h"
#include "content/model/show.h"
#include "games/game.h"
#include "media/player/player.h"

namespace curio::kiosk {

class Context;

/// One thing that the kiosk is doing. A screen ends by naming its successor with Context::go.
class Screen {
public:
    /// Which listed codes may take over. Commands always act.
    enum class Interruptible { ByListedCodes, AsTheShowSays, ByCommandsOnly };

    struct Traits {
        ScreenId id;
        std::string_view scene; ///< screens of one scene share their picture and their sounds
        Interruptible interruptible = Interruptible::ByListedCodes;
    };

    static constexpr std::string_view clipScene = "clip";
    static constexpr std::string_view gameScene = "game";

    explicit Screen(Traits traits) : traits_(traits) {}
    virtual ~Screen() = default;

    const Traits& traits() const { return traits_; }

    virtual void enter(Context& /*context*/) {}
    virtual void leave(Context& /*context*/) {}
    /// Called every games::stepTime.
    virtual void step(Context& /*context*/) {}
    /// Has the first look at each code; `item` is null for a foreign one. Returns whether it has dealt with
    /// it.
    virtual bool handleCode(Context& /*context*/, const content::Item* /*item*/) { return false; }

    virtual bool isPlaying(const content::Item& /*item*/) const { return false; }

    /// The clip that this screen asked for has ended, or has failed.
    virtual void clipOver(Context& /*context*/, media::ClipEvent::Kind /*how*/) {}
    virtual void togglePause(Context& /*context*/) {}
    /// Returns whether it had a use for the key.
    virtual bool handleTyping(Context& /*context*/, const Typed& /*typed*/) { return false; }
    virtual void scoresEdited(Context& /*context*/, store::ScoresEdited /*edit*/) {}
    /// The show has been replaced.
    virtual void showChanged(Context& /*context*/) {}
    virtual void preferencesChanged(Context& /*context*/) {}
    /// Until it ends for want of a visitor, who is warned before that.
    virtual std::optional<Seconds> timeLeft(const Context& /*context*/) const { return std::nullopt; }
    virtual void draw(const Context& context, ui::DrawList& list) const = 0;

    /// Where a visitor who understands this screen would hold the ball; nothing if they would put it down.
    virtual std::optional<games::Steer> autopilotTarget(const Context& /*context*/) const
    {
        return std::nullopt;
    }

    /// The code of the item that such a visitor would hold up.
    virtual std::optional<std::string> autopilotCode(const Context& /*context*/) const
    {
        return std::nullopt;
    }

private:
    Traits traits_;
};

using ScreenPtr = std::unique_ptr<Screen>;

} // namespace curio::kiosk
