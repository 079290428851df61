#include "games/board.h"

namespace curio::games {

std::string formatTime(int milliseconds)
{
    const auto twoDigits = [](int number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(milliseconds / 60'000) + ":" + twoDigits(milliseconds / 1000 % 60) + "." +
           twoDigits(milliseconds / 10 % 100);
}

} // namespace curio::games
