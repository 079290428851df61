#pragma once

#include "app/kiosk/visit/finds.h"
#include "app/kiosk/visit/playlist.h"
#include "app/kiosk/visit/preferences.h"
#include "app/kiosk/visit/round.h"
#include "app/kiosk/visit/running_activity.h"
#include "ui/random.h"

namespace curio::kiosk {

/// What passes from one screen to the next.
struct Visit {
    Playlist playlist;
    ui::Random random;
    std::optional<Round> round{}; ///< from a game's countdown to its end
    std::optional<RunningActivity> activity{};
    Preferences preferences{};
    double mirrorGrown = 0; ///< from 0 to 1: the corner mirror grows while a visitor is aiming with it
};

/// What outlasts a visit.
struct Players {
    Reach reach;
    std::vector<Colour> ballColours; ///< one for each player
    std::optional<Colour> calibratedSecondBall{};
    Finds finds{};
    store::ScoreBook scores{};
};

} // namespace curio::kiosk
