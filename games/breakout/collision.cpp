#include "games/breakout/collision.h"

#include <array>

namespace curio::games::breakout {

namespace {

constexpr double minSideways = 0.14; // the sine of 8 degrees from vertical
constexpr double maxSideways = 0.9;  // the cosine of 26 degrees from horizontal

void keepEarlier(std::optional<Contact>& earliest, std::optional<Contact> other)
{
    if (other && (!earliest || other->fraction < earliest->fraction))
        earliest = other;
}

/// Against the infinite line through `onLine`. A ball that overlaps it and moves deeper touches at once.
std::optional<Contact> sweepLine(Point from, Point move, double radius, Point onLine, Point normal)
{
    const double approach = -dot(move, normal);
    const double height = dot(from - onLine, normal);
    if (approach <= 0 || height < 0 || height - radius > approach)
        return std::nullopt;
    return Contact{std::max(0.0, (height - radius) / approach), normal};
}

std::optional<Contact> sweepFace(Point from, Point move, double radius, Point start, Point end)
{
    const Point along = (end - start) / distance(start, end);
    const auto contact = sweepLine(from, move, radius, start, {along.y, -along.x});
    if (!contact)
        return std::nullopt;
    const double position = dot(from + move * contact->fraction - start, along);
    return position >= 0 && position <= distance(start, end) ? contact : std::nullopt;
}

std::optional<Contact> sweepCorner(Point from, Point move, double radius, Point corner)
{
    const Point offset = from - corner;
    const double approach = -dot(offset, move);
    const double discriminant =
        approach * approach - dot(move, move) * (dot(offset, offset) - radius * radius);
    if (approach <= 0 || discriminant < 0)
        return std::nullopt;
    const double fraction = std::max(0.0, (approach - std::sqrt(discriminant)) / dot(move, move));
    if (fraction > 1)
        return std::nullopt;
    const Point away = offset + move * fraction;
    return Contact{fraction, away / length(away)};
}

/// The rest of a move is dropped after this many bounces, since moving on unchecked could tunnel.
constexpr int maxBounces = 16;

struct Obstacle {
    enum class Kind { Wall, Brick, Paddle };

    Contact contact;
    Kind kind;
    std::size_t index = 0;
};

/// The paddle jumps with the hand, so its own motion cannot be swept. Instead, any ball that is level with it
/// bounces up, even from the side.
std::optional<Contact> sweepPaddle(Point from, Point move, const Rect& paddle)
{
    const double drop = paddle.top - ballRadius - from.y;
    if (move.y <= 0 || drop > move.y || from.y > paddle.bottom())
        return std::nullopt;
    const double fraction = std::max(0.0, drop / move.y);
    if (std::abs(from.x + move.x * fraction - paddle.centre().x) > paddle.width / 2 + ballRadius)
        return std::nullopt;
    return Contact{fraction, {0, -1}};
}

std::optional<Obstacle> firstObstacle(Point from, Point move, const World& world)
{
    std::optional<Obstacle> first;
    const auto consider = [&first](std::optional<Contact> contact, Obstacle::Kind kind, std::size_t index) {
        if (contact && (!first || contact->fraction < first->contact.fraction))
            first = {*contact, kind, index};
    };
    consider(sweepWalls(from, move, ballRadius, world.field), Obstacle::Kind::Wall, 0);
    for (std::size_t i = 0; i < world.paddles.size(); ++i)
        if (world.paddles[i].present)
            consider(sweepPaddle(from, move, world.rectOf(world.paddles[i])), Obstacle::Kind::Paddle, i);

    // Bricks are in reading order, so the last is in the lowest row.
    const double topOfMove = from.y - std::abs(move.y) - ballRadius;
    if (!world.bricks.empty() && topOfMove <= world.bricks.back().rect.bottom())
        for (std::size_t i = 0; i < world.bricks.size(); ++i)
            consider(sweepBox(from, move, ballRadius, world.bricks[i].rect), Obstacle::Kind::Brick, i);
    return first;
}

void hitBrick(std::size_t index, Point at, World& world, Events& events)
{
    Brick& brick = world.bricks[index];
    const bool destroyed = ++brick.hits >= brick.strength;
    events.push_back({destroyed ? Event::Kind::BrickDestroyed : Event::Kind::BrickCracked, at, brick});
    if (destroyed)
        world.bricks.erase(world.bricks.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace

std::optional<Contact> sweepBox(Point from, Point move, double radius, const Rect& box)
{
    const Point gap = box.nearestTo(from) - from;
    const double reach = radius + std::abs(move.x) + std::abs(move.y);
    if (dot(gap, gap) > reach * reach)
        return std::nullopt;

    const std::array corners{box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1)};
    std::optional<Contact> earliest;
    for (std::size_t i = 0; i < corners.size(); ++i)
        keepEarlier(earliest, sweepFace(from, move, radius, corners[i], corners[(i + 1) % corners.size()]));
    for (const Point corner : corners)
        keepEarlier(earliest, sweepCorner(from, move, radius, corner));
    return earliest;
}

std::optional<Contact> sweepWalls(Point from, Point move, double radius, const Rect& field)
{
    std::optional<Contact> earliest = sweepLine(from, move, radius, field.at(0, 0), {1, 0});
    keepEarlier(earliest, sweepLine(from, move, radius, field.at(1, 0), {-1, 0}));
    keepEarlier(earliest, sweepLine(from, move, radius, field.at(0, 0), {0, 1}));
    return earliest;
}

Point bounceDirection(Point direction, Point normal)
{
    const Point reflected = direction - normal * (2 * dot(direction, normal));
    const double sideways = std::clamp(std::abs(reflected.x), minSideways, maxSideways);
    const Point size{sideways, std::sqrt(1 - sideways * sideways)};
    const auto signedLike = [size](Point signs) {
        return Point{std::copysign(size.x, signs.x), std::copysign(size.y, signs.y)};
    };
    // After a glancing hit on a corner, the clamped direction could point back into that corner.
    return dot(signedLike(reflected), normal) > 0 ? signedLike(reflected) : signedLike(normal);
}

Point launchDirection(double sideways)
{
    const double x = std::clamp(sideways, -maxLaunchX, maxLaunchX);
    return bounceDirection({x, std::sqrt(1 - x * x)}, {0, -1});
}

void moveBall(Ball& ball, double travel, World& world, Events& events)
{
    for (int bounce = 0; bounce < maxBounces; ++bounce) {
        const Point move = ball.direction * travel;
        const auto obstacle = firstObstacle(ball.at, move, world);
        if (!obstacle) {
            ball.at += move;
            return;
        }
        ball.at += move * obstacle->contact.fraction;
        travel *= 1 - obstacle->contact.fraction;
        const Point touch = ball.at - obstacle->contact.normal * ballRadius;

        if (obstacle->kind == Obstacle::Kind::Paddle) {
            // As if the paddle were domed: the point of contact sets the direction.
            const Rect paddle = world.rectOf(world.paddles[obstacle->index]);
            ball.direction =
                launchDirection(maxLaunchX * (ball.at.x - paddle.centre().x) / (paddle.width / 2));
            events.push_back({.kind = Event::Kind::PaddleHit, .at = touch, .player = obstacle->index});
            continue;
        }
        ball.direction = bounceDirection(ball.direction, obstacle->contact.normal);
        if (obstacle->kind == Obstacle::Kind::Brick)
            hitBrick(obstacle->index, touch, world, events);
        else
            events.push_back({Event::Kind::WallHit, touch});
    }
}

} // namespace curio::games::breakout
