#include "games/breakout/staircase.h"

#include <algorithm>
#include <cmath>

namespace curio::games::breakout {

namespace {

constexpr Tuning easiest{.paddleFraction = 0.38, .startSpeed = 0.56, .topSpeed = 0.7, .bonusChance = 0.26};
constexpr Tuning hardest{
    .paddleFraction = 0.15, .startSpeed = 0.88, .topSpeed = 1.22, .bonusChance = 0.18, .pointsPerBrick = 30};

constexpr double firstChallenge = 0.15;
constexpr double stepUp = 0.035; // for a return from the very middle
constexpr double neutralOffset = 0.42;
constexpr double stepDown = 0.3;

} // namespace

Staircase::Staircase() : challenge_(firstChallenge) {}

void Staircase::ballReturned(double offset)
{
    challenge_ = std::clamp(challenge_ + stepUp * (1 - offset / neutralOffset), 0.0, 1.0);
}

void Staircase::lifeLost()
{
    challenge_ = std::max(0.0, challenge_ - stepDown);
}

Tuning Staircase::tuning() const
{
    const auto between = [this](auto Tuning::* value) {
        return easiest.*value + challenge_ * (hardest.*value - easiest.*value);
    };
    return {between(&Tuning::paddleFraction), between(&Tuning::startSpeed), between(&Tuning::topSpeed),
            between(&Tuning::bonusChance), static_cast<int>(std::lround(between(&Tuning::pointsPerBrick)))};
}

} // namespace curio::games::breakout
