// What the kiosk asks to have kept for good.
#pragma once

#include "app/kiosk/score_book.h"

#include <variant>

namespace curio::kiosk {

struct Remember {
    std::string key;
    std::string value;
};

/// Issued as soon as a game ends, so that the score is safe before its player has a name.
struct SaveScore {
    Score score;
};

/// For the score that was last saved.
struct NameScore {
    std::string name;
};

/// An item's clip or a game began, or came to its proper end.
struct CountPlay {
    enum class Kind { Item, Game };

    Kind kind = Kind::Item;
    std::string name; ///< the item's code, or the game
    bool finished = false;
};

using Record = std::variant<Remember, SaveScore, NameScore, CountPlay>;

} // namespace curio::kiosk
