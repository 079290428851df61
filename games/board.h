#pragma once

#include <string>

namespace curio::games {

/// As "1:02.35".
std::string formatTime(int milliseconds);

/// Scores compete only within one board of a game: a difficulty, say, or a track.
struct Board {
    enum class Ranking {
        MostPoints,
        LeastTime, ///< scores are milliseconds
    };

    /// A name is an owner's own words, or the keys of one or more phrases with this between them.
    static constexpr char phraseSeparator = '+';

    std::string game;
    std::string name;
    Ranking ranking = Ranking::MostPoints;

    bool operator==(const Board&) const = default;

    std::string key() const { return game + "/" + name; }

    bool beats(int score, int other) const
    {
        return ranking == Ranking::LeastTime ? score < other : score > other;
    }

    std::string format(int score) const
    {
        return ranking == Ranking::LeastTime ? formatTime(score) : std::to_string(score);
    }
};

/// What a game leaves for later games on its board, such as a ghost lap. It is saved with the scores.
struct CarryOver {
    Board board;
    int mark = 0; ///< the score that it goes with
    std::string text;

    bool operator==(const CarryOver&) const = default;
};

} // namespace curio::games
