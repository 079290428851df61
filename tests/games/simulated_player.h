#pragma once

#include "games/breakout/coach.h"
#include "games/breakout/match.h"

#include <deque>

namespace curio::test {

struct Skill {
    double foresight; ///< 0 chases the ball; 1 goes to where it will land
    double aimError;  ///< standard deviation, as a share of the field's width; fresh for each trip
    double handSpeed; ///< field widths a second
};

constexpr Skill youngChild{.foresight = 0.4, .aimError = 0.06, .handSpeed = 1.0};
constexpr Skill firstTimer{.foresight = 0.75, .aimError = 0.04, .handSpeed = 1.5};
constexpr Skill regular{.foresight = 0.92, .aimError = 0.025, .handSpeed = 2.2};

/// Plays breakout as a person does: by what was on screen a quarter of a second ago, and not quite true.
class SimulatedPlayer {
public:
    SimulatedPlayer(Skill skill, std::uint64_t seed) : skill_(skill), random_(seed) {}

    /// Steers, and takes one step of the match.
    games::breakout::Happenings play(games::breakout::Match& match)
    {
        using namespace games::breakout;
        aims_.push_back(aimAt(match.court()));
        const double furthest = skill_.handSpeed * games::stepTime.count();
        hand_ += std::clamp((aims_.front() - hand_) * (games::stepTime / handLag), -furthest, furthest);
        aims_.pop_front();
        match.steer({games::Steer{hand_, 0.5}});

        Happenings happenings = match.step();
        for (const Happening& happening : happenings)
            if (happening.kind == Happening::Kind::PaddleHit || happening.kind == Happening::Kind::Served)
                error_ = nextError();
        return happenings;
    }

private:
    static constexpr Seconds reactionTime = 250ms;
    static constexpr Seconds handLag = 60ms;
    /// Mostly a bell curve; but now and then, attention wanders.
    double nextError()
    {
        const double bell = 2 * (random_.share() + random_.share() + random_.share() - 1.5);
        return bell * skill_.aimError * (random_.chance(0.1) ? 3 : 1);
    }

    double aimAt(const games::breakout::Court& court) const
    {
        const games::breakout::Ball* ball = games::breakout::nextToLand(court);
        if (court.phase != games::breakout::Phase::Rally)
            return 0.5;
        const double x = ball ? std::lerp(ball->at.x, landingOf(*ball, court), skill_.foresight)
                              : court.balls.front().at.x;
        return games::breakout::steerUnder(x + error_ * court.field.width, court);
    }

    Skill skill_;
    ui::Random random_;
    std::deque<double> aims_ = std::deque(static_cast<std::size_t>(reactionTime / games::stepTime), 0.5);
    double hand_ = 0.5;
    double error_ = 0;
};

} // namespace curio::test
