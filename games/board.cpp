#include "games/board.h"

namespace curio::games {

std::string Board::spell(int score) const
{
    if (ranking == Ranking::MostPoints)
        return std::to_string(score);
    const auto twoDigits = [](int number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(score / 60'000) + ":" + twoDigits(score / 1000 % 60) + "." +
           twoDigits(score / 10 % 100);
}

} // namespace curio::games
