#pragma once

#include "games/board.h"

#include <optional>
#include <vector>

namespace curio::store {

/// How many scores a board shows, for today and for all time.
constexpr std::size_t boardPlaces = 10;

struct Score {
    games::Board board;
    std::string name; ///< empty if the player walked away
    int value = 0;
    std::string day; ///< as 2026-12-25, in local time; empty if not known

    bool operator==(const Score&) const = default;
};

/// The best scores of one board over some time, best first. Of equals, the earlier leads.
struct Ranks {
    std::vector<Score> scores;
    std::optional<std::size_t> newest; ///< the place of the score that was last added, if it has one
};

/// The scores that are worth showing, as the kiosk knows them.
struct ScoreBook {
    std::string today;
    std::vector<Score> scores; ///< oldest first

    Ranks allTime(const games::Board& board) const;
    Ranks ofToday(const games::Board& board) const;

    bool earnsPlace(const games::Board& board, int value) const;
};

} // namespace curio::store
