#pragma once

#include "games/game.h"

namespace curio::games::breakout {

constexpr int bricksPerRow = 12;
constexpr int maxRows = 10;
constexpr int maxLives = 9;
constexpr int pointsPerBrick = 10;

/// Rows of bricksPerRow characters, top first: `.` is a gap, and `1` to `9` a brick of that colour.
using Level = std::vector<std::string>;

enum class Difficulty { Kids, Normal, Hard };

struct Tuning {
    double paddleFraction; ///< of the field's width
    double startSpeed;     ///< field heights a second; less on a portrait screen
    double topSpeed;
    double bonusChance; ///< that a destroyed brick drops one
};

Tuning tuningFor(Difficulty difficulty);
std::vector<std::string> difficultyNames();
std::vector<Level> standardLevels();

/// What an owner can choose.
struct Config {
    int lives = 3;
    Difficulty difficulty = Difficulty::Normal;
    std::vector<Level> levels = standardLevels();
    bool bonuses = true;
    std::vector<Colour> colours{palette::coral, palette::gold,   palette::leaf, palette::teal,
                                palette::sky,   palette::violet, palette::pink};
};

Config readConfig(const Options& options);

Board boardFor(Difficulty difficulty);

} // namespace curio::games::breakout
