#include "games/breakout/autopilot.h"

#include "games/breakout/collision.h"

#include <algorithm>

namespace curio::games::breakout {

namespace {

/// How far from the paddle's middle the ball may land, as a fraction of half its width.
constexpr double maxAimOffset = 0.55;

/// The place for the paddle's middle that sends a ball landing at `x` towards the nearest brick.
double aimedPaddleX(double x, const World& world)
{
    if (world.bricks.empty())
        return x;
    const Point landing{x, world.paddleTop};
    const auto range = [landing](const Brick& brick) { return distance(brick.rect.centre(), landing); };
    const Point toBrick = std::ranges::min_element(world.bricks, {}, range)->rect.centre() - landing;
    return x - std::clamp(toBrick.x / length(toBrick) / maxLaunchX, -maxAimOffset, maxAimOffset) *
                   world.paddleWidth / 2;
}

} // namespace

const Ball* nextToLand(const World& world)
{
    const auto distanceToPaddle = [&world](const Ball& ball) {
        return (world.paddleTop - ball.at.y) / ball.direction.y;
    };
    const Ball* next = nullptr;
    for (const Ball& ball : world.balls)
        if (ball.direction.y > 0 && ball.at.y < world.paddleTop &&
            (!next || distanceToPaddle(ball) < distanceToPaddle(*next)))
            next = &ball;
    return next;
}

double predictLandingX(const Ball& ball, const World& world)
{
    const Rect bounds = world.field.inset(ballRadius);
    const double drop = std::max(0.0, world.paddleTop - ballRadius - ball.at.y);
    const double unfolded = ball.at.x + ball.direction.x * drop / ball.direction.y - bounds.left;
    return bounds.left + std::abs(std::remainder(unfolded, 2 * bounds.width));
}

double steerFor(double x, const World& world)
{
    const double travel = world.field.width - world.paddleWidth;
    return std::clamp((x - world.field.left - world.paddleWidth / 2) / travel, 0.0, 1.0);
}

double autopilot(const World& world)
{
    double x = world.field.centre().x;
    if (const Ball* next = nextToLand(world))
        x = aimedPaddleX(predictLandingX(*next, world), world);
    else if (!world.bonuses.empty())
        x = world.bonuses.front().at.x;
    else if (world.phase == Phase::Rally)
        x = (x + world.balls.front().at.x) / 2;
    return steerFor(x, world);
}

} // namespace curio::games::breakout
