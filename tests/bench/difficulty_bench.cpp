// How often simulated players win breakout, and how long their games last.
#include "tests/games/simulated_player.h"

#include <fmt/core.h>

namespace {

using namespace curio;
using namespace games::breakout;

constexpr int gamesEach = 200;
constexpr Seconds countdownTime = 3500ms;

double medianMinutes(std::vector<Seconds> lengths)
{
    std::ranges::sort(lengths);
    return lengths.empty() ? 0 : lengths[lengths.size() / 2] / 1min;
}

void printRow(Difficulty difficulty, std::string_view who, test::Skill skill, PixelSize screen)
{
    std::vector<Seconds> all;
    std::vector<Seconds> wins;
    for (std::uint64_t seed = 0; seed < gamesEach; ++seed) {
        Match match({.difficulty = difficulty}, {ui::stageFor(screen), seed});
        test::SimulatedPlayer player(skill, seed);
        Seconds length{0};
        for (; match.world().phase != Phase::Over; length += games::stepTime)
            player.play(match);
        all.push_back(length + match.world().level * countdownTime);
        if (match.won())
            wins.push_back(all.back());
    }
    fmt::print("{:<7} {:<12} {:>2}:{:<2} {:>5.0f} % {:>9.1f} {:>9.1f}\n", boardFor(difficulty).name, who,
               screen.width, screen.height, 100.0 * wins.size() / gamesEach, medianMinutes(all),
               medianMinutes(wins));
}

} // namespace

int main()
{
    fmt::print("{} games a row; median minutes\n{:<26} {:>7} {:>9} {:>9}\n", gamesEach, "", "won", "any game",
               "a win");
    for (const Difficulty difficulty : {Difficulty::Kids, Difficulty::Normal, Difficulty::Hard}) {
        printRow(difficulty, "young child", test::youngChild, {16, 9});
        printRow(difficulty, "first-timer", test::firstTimer, {16, 9});
        printRow(difficulty, "regular", test::regular, {16, 9});
    }
    printRow(Difficulty::Normal, "first-timer", test::firstTimer, {4, 3});
    printRow(Difficulty::Normal, "first-timer", test::firstTimer, {9, 16});
}
