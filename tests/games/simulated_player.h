#pragma once

#include "games/breakout/autopilot.h"
#include "games/breakout/match.h"

#include <deque>

namespace curio::test {

struct Skill {
    double prediction; ///< 0 chases the ball; 1 goes to where it will land
    double aimError;   ///< standard deviation, in field widths; sampled anew for each return
    double handSpeed;  ///< field widths a second
};

constexpr Skill youngChild{.prediction = 0.4, .aimError = 0.06, .handSpeed = 1.0};
constexpr Skill firstTimer{.prediction = 0.75, .aimError = 0.04, .handSpeed = 1.5};
constexpr Skill regular{.prediction = 0.92, .aimError = 0.025, .handSpeed = 2.2};

/// Plays breakout as a person does: with a reaction time, an aiming error and a limited hand speed.
class SimulatedPlayer {
public:
    SimulatedPlayer(Skill skill, std::uint64_t seed) : skill_(skill), random_(seed) {}

    /// Steers, and takes one step of the match.
    games::breakout::Events play(games::breakout::Match& match)
    {
        using namespace games::breakout;
        aims_.push_back(aimAt(match.world()));
        const double maxMove = skill_.handSpeed * games::stepTime.count();
        hand_ += std::clamp((aims_.front() - hand_) * (games::stepTime / handLag), -maxMove, maxMove);
        aims_.pop_front();
        match.steer({games::Steer{hand_, 0.5}});

        Events events = match.step();
        for (const Event& event : events)
            if (event.kind == Event::Kind::PaddleHit || event.kind == Event::Kind::Served)
                error_ = nextError();
        return events;
    }

private:
    static constexpr Seconds reactionTime = 250ms;
    static constexpr Seconds handLag = 60ms;

    /// Roughly normal, and tripled one time in ten for a lapse of attention.
    double nextError()
    {
        const double normal = 2 * (random_.uniform() + random_.uniform() + random_.uniform() - 1.5);
        return normal * skill_.aimError * (random_.chance(0.1) ? 3 : 1);
    }

    double aimAt(const games::breakout::World& world) const
    {
        const games::breakout::Ball* ball = games::breakout::nextToLand(world);
        if (world.phase != games::breakout::Phase::Rally)
            return 0.5;
        const double x = ball ? std::lerp(ball->at.x, predictLandingX(*ball, world), skill_.prediction)
                              : world.balls.front().at.x;
        return games::breakout::steerFor(x + error_ * world.field.width, world);
    }

    Skill skill_;
    ui::Random random_;
    std::deque<double> aims_ = std::deque(static_cast<std::size_t>(reactionTime / games::stepTime), 0.5);
    double hand_ = 0.5;
    double error_ = 0;
};

struct Outcome {
    bool clearedFirstLevel = false;
    bool won = false;
    int score = 0;
    int livesLost = 0;
    Seconds length{0}; ///< with its countdowns
};

/// A whole game. The player lets the ball go by on purpose until `livesThrown` are lost.
inline Outcome simulateGame(const games::breakout::Config& config, Skill skill, std::uint64_t seed,
                            PixelSize screen = {16, 9}, int livesThrown = 0)
{
    using namespace games::breakout;
    constexpr Seconds countdownTime = 3500ms;
    Match match(config, {ui::stageFor(screen), seed});
    SimulatedPlayer player(skill, seed);
    Outcome outcome;
    for (; match.world().phase != Phase::Over; outcome.length += games::stepTime) {
        const bool throwing = outcome.livesLost < livesThrown;
        if (throwing)
            match.steer({games::Steer{autopilot(match.world()) < 0.5 ? 1.0 : 0.0, 0.5}});
        for (const Event& event : throwing ? match.step() : player.play(match)) {
            outcome.clearedFirstLevel |= event.kind == Event::Kind::LevelCleared;
            outcome.livesLost += event.kind == Event::Kind::LifeLost ? 1 : 0;
        }
    }
    outcome.won = match.won();
    outcome.score = match.score().total();
    outcome.length += match.world().level * countdownTime;
    return outcome;
}

} // namespace curio::test
