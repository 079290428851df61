#include "games/breakout/flight.h"

#include "games/breakout/sweep.h"

namespace curio::games::breakout {

namespace {

/// Whatever is left of a move after this many bounces is dropped, which is safe; moving on unchecked would
/// not be.
constexpr int maxBounces = 16;

struct Obstacle {
    enum class Kind { Wall, Brick, Paddle };

    Contact contact;
    Kind kind;
    std::size_t index = 0;
};

/// The paddle jumps with the hand, so it cannot be swept. It is generous instead: a ball that is level with
/// it is scooped up, even from the side.
std::optional<Contact> sweepPaddle(Point from, Point move, const Rect& paddle)
{
    const double drop = paddle.top - ballRadius - from.y;
    if (move.y <= 0 || drop > move.y || from.y > paddle.bottom())
        return std::nullopt;
    const double share = std::max(0.0, drop / move.y);
    if (std::abs(from.x + move.x * share - paddle.centre().x) > paddle.width / 2 + ballRadius)
        return std::nullopt;
    return Contact{share, {0, -1}};
}

std::optional<Obstacle> firstObstacle(Point from, Point move, const Court& court)
{
    std::optional<Obstacle> first;
    const auto consider = [&first](std::optional<Contact> contact, Obstacle::Kind kind, std::size_t index) {
        if (contact && (!first || contact->share < first->contact.share))
            first = {*contact, kind, index};
    };
    consider(sweepWalls(from, move, ballRadius, court.field), Obstacle::Kind::Wall, 0);
    for (std::size_t i = 0; i < court.paddles.size(); ++i)
        if (court.paddles[i].present)
            consider(sweepPaddle(from, move, court.rectOf(court.paddles[i])), Obstacle::Kind::Paddle, i);

    // Bricks are in reading order, so the last is in the lowest row.
    const double highestReach = from.y - std::abs(move.y) - ballRadius;
    if (!court.bricks.empty() && highestReach <= court.bricks.back().rect.bottom())
        for (std::size_t i = 0; i < court.bricks.size(); ++i)
            consider(sweepBox(from, move, ballRadius, court.bricks[i].rect), Obstacle::Kind::Brick, i);
    return first;
}

void hitBrick(std::size_t index, Point at, Court& court, Happenings& happenings)
{
    Brick& brick = court.bricks[index];
    const bool destroyed = ++brick.hits >= brick.strength;
    happenings.push_back(
        {destroyed ? Happening::Kind::BrickDestroyed : Happening::Kind::BrickCracked, at, brick});
    if (destroyed)
        court.bricks.erase(court.bricks.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace

Point launchDirection(double sideways)
{
    const double x = std::clamp(sideways, -paddleAim, paddleAim);
    return rebound({x, std::sqrt(1 - x * x)}, {0, -1});
}

void fly(Ball& ball, double span, Court& court, Happenings& happenings)
{
    for (int bounce = 0; bounce < maxBounces; ++bounce) {
        const Point move = ball.direction * span;
        const auto obstacle = firstObstacle(ball.at, move, court);
        if (!obstacle) {
            ball.at += move;
            return;
        }
        ball.at += move * obstacle->contact.share;
        span *= 1 - obstacle->contact.share;
        const Point touch = ball.at - obstacle->contact.normal * ballRadius;

        if (obstacle->kind == Obstacle::Kind::Paddle) {
            // As if the paddle were domed: where the ball lands chooses where it goes.
            const Rect paddle = court.rectOf(court.paddles[obstacle->index]);
            ball.direction =
                launchDirection(paddleAim * (ball.at.x - paddle.centre().x) / (paddle.width / 2));
            happenings.push_back(
                {.kind = Happening::Kind::PaddleHit, .at = touch, .player = obstacle->index});
            continue;
        }
        ball.direction = rebound(ball.direction, obstacle->contact.normal);
        if (obstacle->kind == Obstacle::Kind::Brick)
            hitBrick(obstacle->index, touch, court, happenings);
        else
            happenings.push_back({Happening::Kind::WallHit, touch});
    }
}

} // namespace curio::games::breakout
