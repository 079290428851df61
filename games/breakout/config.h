#pragma once

#include "games/game.h"

namespace curio::games::breakout {

constexpr int bricksPerRow = 12;
constexpr int maxRows = 10;
constexpr int maxLives = 9;
constexpr Seconds quickGameTime = 80s; ///< about 90 s with its countdowns

/// Rows of bricksPerRow characters, top first: `.` is a gap, and `1` to `9` a brick of that colour.
using Level = std::vector<std::string>;

enum class Difficulty { Kids, Normal, Hard };

struct Tuning {
    double paddleFraction; ///< of the field's width
    double startSpeed;     ///< field heights a second; less on a portrait screen
    double topSpeed;
    double bonusChance; ///< that a destroyed brick drops one
    int pointsPerBrick = 10;
};

Tuning tuningFor(Difficulty difficulty);
std::vector<std::string> difficultyNames();
std::vector<Level> standardLevels();

/// What an owner can choose.
struct Config {
    int lives = 3;
    std::optional<Difficulty> difficulty{}; ///< with none, the game adapts to its player
    std::vector<Level> levels = standardLevels();
    bool bonuses = true;
    bool quick = false; ///< it ends after quickGameTime
    std::vector<Colour> colours{palette::coral, palette::gold,   palette::leaf, palette::teal,
                                palette::sky,   palette::violet, palette::pink};
};

Config readConfig(const Options& options);

Board boardFor(const Config& config);

} // namespace curio::games::breakout
