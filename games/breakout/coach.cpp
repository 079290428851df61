#include "games/breakout/coach.h"

#include "games/breakout/flight.h"

#include <algorithm>

namespace curio::games::breakout {

namespace {

/// How far from its middle the coach dares to take the ball, as a share of the half paddle.
constexpr double boldness = 0.55;

/// The place for the paddle's middle that sends a ball landing at `x` towards the nearest brick.
double aimFrom(double x, const Court& court)
{
    if (court.bricks.empty())
        return x;
    const Point landing{x, court.paddleTop};
    const auto range = [landing](const Brick& brick) { return distance(brick.rect.centre(), landing); };
    const Point way = std::ranges::min_element(court.bricks, {}, range)->rect.centre() - landing;
    return x - std::clamp(way.x / length(way) / paddleAim, -boldness, boldness) * court.paddleWidth / 2;
}

} // namespace

const Ball* nextToLand(const Court& court)
{
    const auto wayToGo = [&court](const Ball& ball) {
        return (court.paddleTop - ball.at.y) / ball.direction.y;
    };
    const Ball* next = nullptr;
    for (const Ball& ball : court.balls)
        if (ball.direction.y > 0 && ball.at.y < court.paddleTop && (!next || wayToGo(ball) < wayToGo(*next)))
            next = &ball;
    return next;
}

double landingOf(const Ball& ball, const Court& court)
{
    const Rect lane = court.field.inset(ballRadius);
    const double drop = std::max(0.0, court.paddleTop - ballRadius - ball.at.y);
    const double unfolded = ball.at.x + ball.direction.x * drop / ball.direction.y - lane.left;
    return lane.left + std::abs(std::remainder(unfolded, 2 * lane.width));
}

double steerUnder(double x, const Court& court)
{
    const double travel = court.field.width - court.paddleWidth;
    return std::clamp((x - court.field.left - court.paddleWidth / 2) / travel, 0.0, 1.0);
}

double adviseSteer(const Court& court)
{
    double x = court.field.centre().x;
    if (const Ball* next = nextToLand(court))
        x = aimFrom(landingOf(*next, court), court);
    else if (!court.bonuses.empty())
        x = court.bonuses.front().at.x;
    else if (court.phase == Phase::Rally)
        x = (x + court.balls.front().at.x) / 2;
    return steerUnder(x, court);
}

} // namespace curio::games::breakout
