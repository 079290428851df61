#pragma once

#include "common/form/problem.h"
#include "content/show.h"
#include "games/game.h"

namespace curio::kiosk {

struct GameOnOffer {
    games::Cabinet cabinet;
    games::Sounds sounds; ///< its own, and those of the screens round it
};

/// A show made ready to run: its games set up, and its phrases and sounds filled in.
struct Programme {
    content::Show show;
    games::Phrases phrases;
    games::Sounds sounds;
    std::map<std::string, GameOnOffer, std::less<>> games;
    std::optional<Problem> unreadable; ///< why there is no show, if there is none

    const content::Item* find(std::string_view code) const;
};

/// Notes what is wrong with the games' options as problems.
Programme programmeOf(content::Show show, Problems& problems);

/// Every phrase of the kiosk and its games, in English.
games::Phrases standardPhrases();

} // namespace curio::kiosk
