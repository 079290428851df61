#pragma once

#include "games/breakout/court.h"
#include "games/breakout/rules.h"
#include "games/game.h"
#include "ui/random.h"

namespace curio::games::breakout {

struct Tally {
    int bricks = 0;
    int timeBonus = 0;  ///< for winners only
    int livesBonus = 0; ///< likewise

    int total() const { return bricks + timeBonus + livesBonus; }
};

/// The rules of breakout, with no picture and no sound.
class Match {
public:
    Match(Rules rules, const Setup& setup);

    void steer(const Controls& controls);
    Happenings step();

    const Rules& rules() const { return rules_; }
    const Court& court() const { return court_; }
    const Tally& tally() const { return tally_; }
    Seconds levelTime() const { return levelTime_; }
    bool won() const { return court_.phase == Phase::Over && court_.lives > 0; }

private:
    void enter(Phase phase);
    void beginLevel();
    void beginServe();
    void carryServe();
    void rally(Happenings& happenings);
    void guide(Ball& ball);
    void dropBonus(Point from);
    void moveBonuses(Happenings& happenings);
    void apply(BonusKind kind);
    void easePace();
    void finishLevel(Happenings& happenings);

    Rules rules_;
    Pace pace_;
    Random random_;
    Court court_;
    Tally tally_;
    Seconds levelTime_{0};
    Seconds playTime_{0};
    Seconds parTime_{0}; ///< grows with each level begun
    Seconds rallyTime_{0};
    Seconds wideLeft_{0};
    Seconds slowLeft_{0};
    int emptyTrips_ = 0; ///< paddle hits since a brick was last touched
    bool lifeDropped_ = false;
};

} // namespace curio::games::breakout
