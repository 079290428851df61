#include "games/breakout/art.h"
#include "games/breakout/collision.h"
#include "tests/games/simulated_player.h"
#include "tests/support/catch.h"

#include <utility>

using namespace curio;
using namespace curio::games;
using namespace curio::games::breakout;

namespace {

constexpr double epsilon = 1e-6;

double gapTo(const Rect& box, Point point)
{
    return distance(box.nearestTo(point), point);
}

Config randomConfig(Random& random)
{
    Config config{
        .lives = 1 + random.below(3), .difficulty = static_cast<Difficulty>(random.below(3)), .levels = {}};
    for (int levels = 1 + random.below(3); levels > 0; --levels) {
        Level level(1 + random.below(maxRows), std::string(bricksPerRow, '.'));
        for (int bricks = 1 + random.below(8); bricks > 0; --bricks)
            level[random.below(static_cast<int>(level.size()))][random.below(bricksPerRow)] = '1';
        config.levels.push_back(level);
    }
    return config;
}

/// The invariant that is broken; empty if none is.
std::string brokenInvariant(const World& world)
{
    const Rect& field = world.field;
    for (const Ball& ball : world.balls) {
        const auto [x, y] = ball.at;
        if (!(x >= field.left + ballRadius - epsilon &&
              x <= field.left + field.width - ballRadius + epsilon && y >= field.top + ballRadius - epsilon))
            return "a ball left the field";
        if (world.phase == Phase::Rally && (ball.direction.y * ball.direction.y < 0.11))
            return "a ball moves almost horizontally";
        for (const Brick& brick : world.bricks)
            if (y - ballRadius < brick.rect.top + brick.rect.height &&
                gapTo(brick.rect, ball.at) < ballRadius - epsilon)
                return "a ball is inside a brick";
    }
    return {};
}

/// Plays a game to its end, checking the world after each bounce and ten times a second.
std::string playAndCheck(Match& match, test::SimulatedPlayer player)
{
    int destroyed = 0;
    Seconds sincePaddle{0};
    for (int step = 0; match.world().phase != Phase::Over; ++step) {
        const Events events = player.play(match);
        sincePaddle += stepTime;
        for (const Event& event : events) {
            destroyed += event.kind == Event::Kind::BrickDestroyed ? 1 : 0;
            if (event.kind != Event::Kind::WallHit)
                sincePaddle = 0s;
        }
        if (!events.empty() || step % 24 == 0)
            if (std::string failure = brokenInvariant(match.world()); !failure.empty())
                return failure;
        if (sincePaddle > 15s || step * stepTime > 20min)
            return "the game is stuck";
    }
    return match.score().bricks == destroyed * Tuning().pointsPerBrick
               ? ""
               : "the score does not match the bricks";
}

} // namespace

TEST_CASE("a ball meets each face of a box, and a corner, exactly")
{
    const Rect box{100, 100, 80, 40};
    for (const Point normal : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const Point face = box.at(0.5 + normal.x / 2, 0.5 + normal.y / 2);
        const auto contact = sweepBox(face + normal * 60, normal * -5000, 10, box);
        REQUIRE(contact);
        CHECK(contact->fraction == Approx(50.0 / 5000));
        CHECK(distance(contact->normal, normal) < epsilon);
    }
    const auto corner = sweepBox({94, 0}, {0, 100}, 10, box);
    REQUIRE(corner);
    CHECK(corner->fraction == Approx(0.92));
    CHECK(distance(corner->normal, {-0.6, -0.8}) < epsilon);
    CHECK(!sweepBox({89.9, 0}, {0, 300}, 10, box));
}

TEST_CASE("at any speed, a sweep stops at the first touch and never passes through")
{
    Random random(1);
    const Rect box{100, 100, 80, 40};
    for (int shot = 0; shot < 3000; ++shot) {
        const Point from{random.between(0, 280), random.between(0, 240)};
        const Point move =
            (Point{random.between(60, 220), random.between(60, 180)} - from) * random.between(0.1, 30);
        if (gapTo(box, from) <= ballRadius)
            continue;
        const auto contact = sweepBox(from, move, ballRadius, box);
        const Point travelled = move * (contact ? contact->fraction : 1);
        double nearest = gapTo(box, from + travelled);
        for (double fraction = 0; fraction < 1; fraction += 0.005)
            nearest = std::min(nearest, gapTo(box, from + travelled * fraction));
        REQUIRE(nearest >= ballRadius - epsilon);
        REQUIRE((!contact || gapTo(box, from + travelled) < ballRadius + epsilon));
    }
}

TEST_CASE("even at fifty times its speed, the ball stays out of the bricks and inside the walls")
{
    Random random(2);
    for (int shot = 0; shot < 300; ++shot) {
        World world = Match({}, {stageFor({16, 9})}).world();
        world.paddleWidth = world.field.width;
        world.phase = Phase::Rally;
        world.balls = {{{random.between(50, 1200), 600}, launchDirection(random.between(-1, 1))}};
        Events events;
        for (int step = 0; step < 40; ++step) {
            moveBall(world.balls.front(), 130, world, events);
            REQUIRE(brokenInvariant(world).empty());
            REQUIRE(world.balls.front().at.y < world.paddleTop);
        }
    }
}

TEST_CASE("in two thousand seeded games the ball never tunnels, sticks or leaves, and the score adds up")
{
    int won = 0;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        Random random(seed);
        const PixelSize screen = std::array{PixelSize{16, 9}, PixelSize{4, 3}, PixelSize{9, 16}}[seed % 3];
        Match match(randomConfig(random), {stageFor(screen), seed});
        INFO("seed " << seed);
        const std::string failure =
            playAndCheck(match, {seed % 2 == 0 ? test::youngChild : test::regular, seed});
        CAPTURE(failure);
        REQUIRE(failure.empty());
        won += match.won() ? 1 : 0;
    }
    CHECK((won > 200 && won < 1950));
}

TEST_CASE("with no difficulty named, a young child can win, and better play scores more")
{
    struct Totals {
        int firstLevels = 0;
        int wins = 0;
        int livesLost = 0;
        int score = 0;
    };
    const auto playFifty = [](test::Skill skill, int livesThrown = 0) {
        Totals totals;
        for (std::uint64_t seed = 1000; seed < 1050; ++seed) {
            const test::Outcome game = test::simulateGame({}, skill, seed, {16, 9}, livesThrown);
            totals.firstLevels += game.clearedFirstLevel ? 1 : 0;
            totals.wins += game.won ? 1 : 0;
            totals.livesLost += game.livesLost;
            totals.score += game.score;
        }
        return totals;
    };
    const Totals child = playFifty(test::youngChild);
    const Totals beginner = playFifty(test::firstTimer);
    const Totals regular = playFifty(test::regular);
    CHECK(child.firstLevels >= 45);
    CHECK(child.wins >= 25);
    CHECK(regular.livesLost >= 50);
    CHECK(child.score < beginner.score);
    CHECK(beginner.score < regular.score);
    CHECK(playFifty(test::regular, 1).score < regular.score);
}

TEST_CASE("a quick game lasts about a minute and a half, and every way of playing has its own board")
{
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Seconds length = test::simulateGame({.quick = true}, test::firstTimer, seed).length;
        CHECK((length > 75s && length < 100s));
    }
    CHECK(boardFor({.difficulty = Difficulty::Normal}).name == "normal");
    CHECK(boardFor({}).name == "adaptive");
    CHECK(boardFor({.quick = true}) != boardFor({}));
}

TEST_CASE("a brick takes as many hits as its level's number, and cracks on the way")
{
    Match match({.lives = 9,
                 .difficulty = Difficulty::Normal,
                 .levels = {{"1..........."}, {".....1......"}, {"...........1"}},
                 .bonuses = false},
                {stageFor({16, 9})});
    std::vector<int> cracks; // after each hit; 0 when it explodes
    while (match.world().phase != Phase::Over) {
        match.steer({Steer{autopilot(match.world()), 0.5}});
        for (const Event& event : match.step())
            if (event.kind == Event::Kind::BrickCracked)
                cracks.push_back(crackCount(event.brick));
            else if (event.kind == Event::Kind::BrickDestroyed)
                cracks.push_back(0);
    }
    CHECK(cracks == std::vector{0, 3, 0, 2, 3, 0});
    CHECK(match.won());
    CHECK(match.score().bricks == 30);
    CHECK(match.score().livesBonus > 0);
}

TEST_CASE("where the ball lands on the paddle sets its direction")
{
    World world = Match({}, {stageFor({16, 9})}).world();
    double before = -1;
    for (const double along : {0.0, 0.25, 0.75, 1.0}) {
        Ball ball{world.rectOf(world.paddles[0]).at(along, 0) - Point{0, 30}, {0, 1}};
        Events events;
        moveBall(ball, 40, world, events);
        CHECK(ball.direction.y < 0);
        CHECK(ball.direction.x > std::exchange(before, ball.direction.x));
    }
}

TEST_CASE("a second player's ball adds a paddle, which is removed when that player leaves")
{
    Match match({}, {stageFor({16, 9}), 0, {palette::pink, palette::leaf}});
    CHECK(!match.world().paddles[1].present);
    match.steer({Steer{0.1, 0}, Steer{0.9, 0}});
    CHECK(match.world().paddles[1].present);
    CHECK(match.world().paddles[1].steer == 0.9);
    for (Seconds alone{0}; alone < 4s; alone += stepTime)
        match.steer({Steer{0.1, 0}});
    CHECK(!match.world().paddles[1].present);
}
