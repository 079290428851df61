// The game's state, as plain data. Match changes it; the view and the autopilot only read it.
#pragma once

#include "games/game.h"

namespace curio::games::breakout {

constexpr double ballRadius = 14;
constexpr double paddleThickness = 26;
constexpr double bonusRadius = 30;

struct Brick {
    Rect rect;
    int colour = 0; ///< an index into Config::colours
    int strength = 1;
    int hits = 0;
};

struct Ball {
    Point at;
    Point direction; ///< unit length
};

struct Paddle {
    double steer = 0.5; ///< 0 at the left wall, 1 at the right
    bool present = false;
    Seconds unseenFor{0};
};

enum class BonusKind { WidePaddle, MoreBalls, SlowBall, ExtraLife };

struct Bonus {
    BonusKind kind;
    Point at;
};

enum class Phase {
    Serving, ///< the ball rests on the paddle
    Rally,
    LifeLost,
    LevelCleared,
    TimeUp, ///< in a quick game
    Over,
};

struct World {
    Rect field; ///< between the walls; open at the bottom
    double paddleTop = 0;
    double paddleWidth = 0;
    std::vector<Paddle> paddles; ///< one for each player
    std::vector<Ball> balls;
    std::vector<Brick> bricks;
    std::vector<Bonus> bonuses;
    double speed = 0; ///< of every ball, in stage units a second

    Phase phase = Phase::Serving;
    Seconds phaseAge{0};
    int level = 1;
    int lives = 0;

    Rect rectOf(const Paddle& paddle) const
    {
        return {field.left + paddle.steer * (field.width - paddleWidth), paddleTop, paddleWidth,
                paddleThickness};
    }
};

/// Something that happened in a step, for sounds and particles.
struct Event {
    enum class Kind {
        Served,
        WallHit,
        PaddleHit,
        BrickCracked,
        BrickDestroyed,
        BonusCaught,
        LifeLost,
        LevelCleared,
        LevelBegun,
        TimeUp,
    };

    Kind kind;
    Point at;
    Brick brick{};          ///< for the two brick kinds
    std::size_t player = 0; ///< for PaddleHit
    int points = 0;         ///< for BrickDestroyed
};

using Events = std::vector<Event>;

} // namespace curio::games::breakout
