#include "games/breakout/art.h"
#include "games/breakout/flight.h"
#include "games/breakout/sweep.h"
#include "tests/games/simulated_player.h"
#include "tests/support/catch.h"

#include <utility>

using namespace curio;
using namespace curio::games;
using namespace curio::games::breakout;

namespace {

constexpr double hair = 1e-6;

double gapTo(const Rect& box, Point point)
{
    return distance(box.nearestTo(point), point);
}

Rules randomRules(Random& random)
{
    Rules rules{
        .lives = 1 + random.below(3), .difficulty = static_cast<Difficulty>(random.below(3)), .levels = {}};
    for (int levels = 1 + random.below(3); levels > 0; --levels) {
        Level level(1 + random.below(maxRows), std::string(bricksPerRow, '.'));
        for (int bricks = 1 + random.below(8); bricks > 0; --bricks)
            level[random.below(static_cast<int>(level.size()))][random.below(bricksPerRow)] = '1';
        rules.levels.push_back(level);
    }
    return rules;
}

/// What is wrong with the court, if anything.
std::string flawIn(const Court& court)
{
    const Rect& field = court.field;
    for (const Ball& ball : court.balls) {
        const auto [x, y] = ball.at;
        if (!(x >= field.left + ballRadius - hair && x <= field.left + field.width - ballRadius + hair &&
              y >= field.top + ballRadius - hair))
            return "a ball left the field";
        if (court.phase == Phase::Rally && (ball.direction.y * ball.direction.y < 0.11))
            return "a ball flies flat";
        for (const Brick& brick : court.bricks)
            if (y - ballRadius < brick.rect.top + brick.rect.height &&
                gapTo(brick.rect, ball.at) < ballRadius - hair)
                return "a ball is inside a brick";
    }
    return {};
}

/// Plays a game to its end, looking at the court after each bounce and ten times a second.
std::string flawInGame(Match& match, test::SimulatedPlayer player)
{
    int destroyed = 0;
    Seconds sincePaddle{0};
    for (int step = 0; match.court().phase != Phase::Over; ++step) {
        const Happenings happenings = player.play(match);
        sincePaddle += stepTime;
        for (const Happening& happening : happenings) {
            destroyed += happening.kind == Happening::Kind::BrickDestroyed ? 1 : 0;
            if (happening.kind != Happening::Kind::WallHit)
                sincePaddle = 0s;
        }
        if (!happenings.empty() || step % 24 == 0)
            if (std::string flaw = flawIn(match.court()); !flaw.empty())
                return flaw;
        if (sincePaddle > 15s || step * stepTime > 20min)
            return "the game is stuck";
    }
    return match.tally().bricks == destroyed * pointsPerBrick ? "" : "the score does not match the bricks";
}

} // namespace

TEST_CASE("a ball meets each face of a box, and a corner, exactly")
{
    const Rect box{100, 100, 80, 40};
    for (const Point normal : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const Point face = box.at(0.5 + normal.x / 2, 0.5 + normal.y / 2);
        const auto contact = sweepBox(face + normal * 60, normal * -5000, 10, box);
        REQUIRE(contact);
        CHECK(contact->share == Approx(50.0 / 5000));
        CHECK(distance(contact->normal, normal) < hair);
    }
    const auto corner = sweepBox({94, 0}, {0, 100}, 10, box);
    REQUIRE(corner);
    CHECK(corner->share == Approx(0.92));
    CHECK(distance(corner->normal, {-0.6, -0.8}) < hair);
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
        const Point travelled = move * (contact ? contact->share : 1);
        double nearest = gapTo(box, from + travelled);
        for (double share = 0; share < 1; share += 0.005)
            nearest = std::min(nearest, gapTo(box, from + travelled * share));
        REQUIRE(nearest >= ballRadius - hair);
        REQUIRE((!contact || gapTo(box, from + travelled) < ballRadius + hair));
    }
}

TEST_CASE("even at fifty times its speed, the ball stays out of the bricks and inside the walls")
{
    Random random(2);
    for (int shot = 0; shot < 300; ++shot) {
        Court court = Match({}, {stageFor({16, 9})}).court();
        court.paddleWidth = court.field.width;
        court.phase = Phase::Rally;
        court.balls = {{{random.between(50, 1200), 600}, launchDirection(random.between(-1, 1))}};
        Happenings happenings;
        for (int step = 0; step < 40; ++step) {
            fly(court.balls.front(), 130, court, happenings);
            REQUIRE(flawIn(court).empty());
            REQUIRE(court.balls.front().at.y < court.paddleTop);
        }
    }
}

TEST_CASE("in two thousand seeded games the ball never tunnels, sticks or leaves, and the score adds up")
{
    int won = 0;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        Random random(seed);
        const PixelSize screen = std::array{PixelSize{16, 9}, PixelSize{4, 3}, PixelSize{9, 16}}[seed % 3];
        Match match(randomRules(random), {stageFor(screen), seed});
        INFO("seed " << seed);
        const std::string flaw = flawInGame(match, {seed % 2 == 0 ? test::youngChild : test::regular, seed});
        CAPTURE(flaw);
        REQUIRE(flaw.empty());
        won += match.won() ? 1 : 0;
    }
    CHECK((won > 200 && won < 1950));
}

TEST_CASE("a brick takes as many hits as its level's number, and cracks on the way")
{
    Match match(
        {.lives = 9, .levels = {{"1..........."}, {".....1......"}, {"...........1"}}, .bonuses = false},
        {stageFor({16, 9})});
    std::vector<int> cracks; // after each hit; 0 when it explodes
    while (match.court().phase != Phase::Over) {
        match.steer({Steer{adviseSteer(match.court()), 0.5}});
        for (const Happening& happening : match.step())
            if (happening.kind == Happening::Kind::BrickCracked)
                cracks.push_back(cracksOf(happening.brick));
            else if (happening.kind == Happening::Kind::BrickDestroyed)
                cracks.push_back(0);
    }
    CHECK(cracks == std::vector{0, 3, 0, 2, 3, 0});
    CHECK(match.won());
    CHECK(match.tally().bricks == 30);
    CHECK(match.tally().livesBonus > 0);
}

TEST_CASE("where the ball lands on the paddle chooses where it goes")
{
    Court court = Match({}, {stageFor({16, 9})}).court();
    double before = -1;
    for (const double along : {0.0, 0.25, 0.75, 1.0}) {
        Ball ball{court.rectOf(court.paddles[0]).at(along, 0) - Point{0, 30}, {0, 1}};
        Happenings happenings;
        fly(ball, 40, court, happenings);
        CHECK(ball.direction.y < 0);
        CHECK(ball.direction.x > std::exchange(before, ball.direction.x));
    }
}

TEST_CASE("a second ball brings a second paddle, which goes when its player does")
{
    Match match({}, {stageFor({16, 9}), 0, {palette::pink, palette::leaf}});
    CHECK(!match.court().paddles[1].present);
    match.steer({Steer{0.1, 0}, Steer{0.9, 0}});
    CHECK(match.court().paddles[1].present);
    CHECK(match.court().paddles[1].steer == 0.9);
    for (Seconds alone{0}; alone < 4s; alone += stepTime)
        match.steer({Steer{0.1, 0}});
    CHECK(!match.court().paddles[1].present);
}
