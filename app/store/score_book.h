#pragma once

#include "games/board.h"

#include <map>
#include <optional>
#include <vector>

namespace curio::store {

/// How many scores a board shows, for today, this week and all time.
constexpr std::size_t boardPlaces = 10;

struct Score {
    games::Board board;
    std::string name; ///< empty if the player walked away
    int value = 0;
    std::string day; ///< as 2026-12-25, in local time; empty if not known

    bool operator==(const Score&) const = default;
};

/// The days from a Monday up to and including `today`.
class WeekSoFar {
public:
    explicit WeekSoFar(const std::string& today);

    const std::string& monday() const { return monday_; }
    bool contains(const std::string& day) const { return day >= monday_ && day <= today_; }

private:
    std::string monday_;
    std::string today_;
};

/// The best scores of one board over some time, best first. Of equals, the earlier leads.
struct Ranks {
    std::vector<Score> scores;
    std::optional<std::size_t> newest; ///< the place of the score that was last added, if it has one
};

/// The scores that are worth showing, as the kiosk knows them.
struct ScoreBook {
    std::string today;
    std::vector<Score> scores;                            ///< oldest first
    std::map<std::string, games::CarryOver> carryOvers{}; ///< by Board::key()
    int restorable = 0;                                   ///< how many scores an undo would bring back

    Ranks allTime(const games::Board& board) const;
    Ranks ofThisWeek(const games::Board& board) const;
    Ranks ofToday(const games::Board& board) const;

    bool earnsPlace(const games::Board& board, int value) const;
};

/// A removal, or its undoing, is on the disk.
struct ScoresEdited {
    int count = 0;
};

} // namespace curio::store
