// How often simulated players win breakout, what they score, and how long their games last.
#include "tests/games/simulated_player.h"

#include <fmt/core.h>

#include <numeric>

namespace {

using namespace curio;
using namespace games::breakout;
using test::Outcome;

constexpr int gamesEach = 200;

void printRow(const Config& config, std::string_view who, test::Skill skill, PixelSize screen = {16, 9},
              int livesThrown = 0)
{
    std::vector<Outcome> games;
    games.reserve(gamesEach);
    for (std::uint64_t seed = 0; seed < gamesEach; ++seed)
        games.push_back(test::simulateGame(config, skill, seed, screen, livesThrown));
    const auto mean = [&](auto member) {
        return std::transform_reduce(games.begin(), games.end(), 0.0, std::plus(), std::mem_fn(member)) /
               gamesEach;
    };
    const auto percentile = [&](auto member, int percent) {
        std::ranges::sort(games, {}, member);
        return games[(gamesEach - 1) * percent / 100].*member;
    };
    fmt::print("{:<15} {:<16} {:>2}:{:<2} {:>7.1f} {:>6.1f} {:>6.1f} {:>6} {:>6} {:>6} {:>7.0f} {:>7.0f}\n",
               boardFor(config).name, who, screen.width, screen.height,
               100 * mean(&Outcome::clearedFirstLevel), 100 * mean(&Outcome::won), mean(&Outcome::livesLost),
               percentile(&Outcome::score, 10), percentile(&Outcome::score, 50),
               percentile(&Outcome::score, 90), percentile(&Outcome::length, 50).count(),
               percentile(&Outcome::length, 100).count());
}

} // namespace

int main()
{
    fmt::print("{} games a row\n{:<38} level 1    won  lives  score: 10th, 50th     seconds: median,\n"
               "{:<38}       %      %   lost  and 90th percentile            longest\n",
               gamesEach, "", "");
    for (const Config& config :
         {Config{}, Config{.quick = true}, Config{.difficulty = Difficulty::Kids},
          Config{.difficulty = Difficulty::Normal}, Config{.difficulty = Difficulty::Hard}}) {
        printRow(config, "young child", test::youngChild);
        printRow(config, "first-timer", test::firstTimer);
        printRow(config, "regular", test::regular);
    }
    printRow({}, "regular, throws 1", test::regular, {16, 9}, 1);
    for (const PixelSize screen : {PixelSize{4, 3}, PixelSize{9, 16}}) {
        printRow({}, "young child", test::youngChild, screen);
        printRow({.difficulty = Difficulty::Normal}, "first-timer", test::firstTimer, screen);
    }
}
