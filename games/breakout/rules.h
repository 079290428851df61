#pragma once

#include "games/game.h"

#include <string>
#include <vector>

namespace curio::games::breakout {

constexpr int bricksPerRow = 12;
constexpr int maxRows = 10;
constexpr int maxLives = 9;
constexpr int pointsPerBrick = 10;

/// Rows of bricksPerRow characters, top first: `.` is a gap, and `1` to `9` a brick of that colour.
using Level = std::vector<std::string>;

enum class Difficulty { Kids, Normal, Hard };

/// What a difficulty means.
struct Pace {
    double paddleShare; ///< of the field's width
    double startSpeed;  ///< field heights a second; less on an upright screen
    double topSpeed;
    double bonusChance; ///< that a destroyed brick drops one
};

Pace paceOf(Difficulty difficulty);
std::vector<std::string> difficultyNames();
std::vector<Level> standardLevels();

/// What an owner can choose.
struct Rules {
    int lives = 3;
    Difficulty difficulty = Difficulty::Normal;
    std::vector<Level> levels = standardLevels();
    bool bonuses = true;
    std::vector<Colour> colours{palette::coral, palette::gold,   palette::leaf, palette::teal,
                                palette::sky,   palette::violet, palette::pink};
};

Rules readRules(const Options& options);

Board boardFor(Difficulty difficulty);

} // namespace curio::games::breakout
