#pragma once

#include "games/breakout/staircase.h"
#include "games/breakout/world.h"
#include "ui/random.h"

namespace curio::games::breakout {

struct Score {
    int bricks = 0;
    int timeBonus = 0;  ///< for winners only
    int livesBonus = 0; ///< likewise

    int total() const { return bricks + timeBonus + livesBonus; }
};

/// The rules of breakout, with no picture and no sound.
class Match {
public:
    Match(Config config, const Setup& setup);

    void steer(const Controls& controls);
    Events step();

    const Config& config() const { return config_; }
    const World& world() const { return world_; }
    const Score& score() const { return score_; }
    Seconds levelTime() const { return levelTime_; }
    /// Of a quick game; nothing for any other.
    std::optional<Seconds> timeLeft() const;
    Tuning tuning() const;
    bool won() const { return world_.phase == Phase::Over && world_.lives > 0; }

private:
    void enterPhase(Phase phase);
    void beginLevel();
    void beginServe();
    void placeBallOnPaddle();
    void stepRally(Events& events);
    void assistAim(Ball& ball);
    void dropBonus(Point from);
    void moveBonuses(Events& events);
    void applyBonus(BonusKind kind);
    void easeSpeedAndWidth();
    void finishLevel(Events& events);
    void win();

    Config config_;
    Staircase staircase_;
    Random random_;
    World world_;
    Score score_;
    Seconds age_{0};
    Seconds levelTime_{0};
    Seconds playTime_{0};
    Seconds parTime_{0}; ///< grows with each level begun
    Seconds rallyTime_{0};
    Seconds wideTimer_{0};
    Seconds slowTimer_{0};
    int returnsWithoutHit_ = 0; ///< paddle hits since a brick was last touched
    bool lifeDropped_ = false;
};

} // namespace curio::games::breakout
