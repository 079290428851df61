#include "games/breakout/match.h"

#include "games/breakout/flight.h"

#include <algorithm>
#include <utility>

namespace curio::games::breakout {

namespace {

constexpr double scoreBarHeight = 84;
constexpr double wallThickness = 10;
constexpr double paddleLift = 66; // from the bottom of the screen to the paddle's top

constexpr Seconds serveTime = 1s;
constexpr Seconds mourningTime = 1600ms;
constexpr Seconds fanfareTime = 2400ms;
constexpr Seconds timeToTopSpeed = 50s;
constexpr Seconds bonusTime = 14s;
constexpr Seconds partnerLeavesAfter = 3s;

constexpr double widePaddleFactor = 1.5;
constexpr double slowBallFactor = 0.7;
constexpr double bonusFallSpeed = 0.28; // field heights a second
constexpr std::size_t maxBalls = 5;

constexpr Seconds parTimePerHit = 3s;
constexpr int pointsPerSecondUnderPar = 2;
constexpr int pointsPerLife = 100;

/// Hunting the last bricks is the dull part of breakout, so after this many trips that touch none the paddle
/// helps.
constexpr int tripsBeforeHelp = 2;

std::vector<Brick> layBricks(const Level& level, int strength, const Rect& field)
{
    const double width = field.width / bricksPerRow;
    const double headroom = field.height * 0.11;
    const double height = std::min(44.0, field.height * 0.44 / static_cast<double>(level.size()));
    std::vector<Brick> bricks;
    for (int row = 0; row < std::ssize(level); ++row)
        for (int column = 0; column < bricksPerRow; ++column)
            if (const char mark = level[row][column]; mark != '.')
                bricks.push_back(
                    {{field.left + column * width, field.top + headroom + row * height, width, height},
                     mark - '1',
                     strength});
    return bricks;
}

/// At its full height's pace, a ball would cross an upright field faster than a hand can follow.
double paceLengthOf(const Rect& field)
{
    return std::min(field.height, 1.45 * field.width);
}

bool catches(const Court& court, const Bonus& bonus)
{
    return std::ranges::any_of(court.paddles, [&](const Paddle& paddle) {
        return paddle.present && distance(court.rectOf(paddle).nearestTo(bonus.at), bonus.at) <= bonusRadius;
    });
}

} // namespace

Match::Match(Rules rules, const Setup& setup)
    : rules_(std::move(rules)), pace_(paceOf(rules_.difficulty)), random_(setup.seed)
{
    const Rect& stage = setup.stage;
    court_.field = {wallThickness, scoreBarHeight, stage.width - 2 * wallThickness,
                    stage.height - scoreBarHeight};
    court_.paddleTop = stage.height - paddleLift;
    court_.paddleWidth = pace_.paddleShare * court_.field.width;
    court_.paddles.resize(std::clamp<std::size_t>(setup.ballColours.size(), 1, maxPlayers));
    court_.paddles.front().present = true;
    court_.lives = rules_.lives;
    beginLevel();
}

void Match::steer(const Controls& controls)
{
    for (std::size_t player = 0; player < court_.paddles.size(); ++player) {
        Paddle& paddle = court_.paddles[player];
        paddle.unseenFor += stepTime;
        if (controls[player])
            paddle = {.steer = std::clamp(controls[player]->x, 0.0, 1.0), .present = true};
        else if (paddle.unseenFor > partnerLeavesAfter &&
                 std::ranges::count(court_.paddles, true, &Paddle::present) > 1)
            paddle.present = false;
    }
    if (court_.phase == Phase::Serving)
        carryServe();
}

Happenings Match::step()
{
    Happenings happenings;
    court_.phaseAge += stepTime;
    easePace();
    if (court_.phase == Phase::Serving && court_.phaseAge >= serveTime) {
        Ball& ball = court_.balls.front();
        ball.direction = launchDirection(random_.between(-0.45, 0.45));
        happenings.push_back({Happening::Kind::Served, ball.at});
        enter(Phase::Rally);
    } else if (court_.phase == Phase::Rally) {
        rally(happenings);
    } else if (court_.phase == Phase::LifeLost && court_.phaseAge >= mourningTime) {
        court_.lives > 0 ? beginServe() : enter(Phase::Over);
    } else if (court_.phase == Phase::LevelCleared && court_.phaseAge >= fanfareTime) {
        finishLevel(happenings);
    }
    return happenings;
}

void Match::enter(Phase phase)
{
    court_.phase = phase;
    court_.phaseAge = {};
    if (phase == Phase::Rally)
        return;
    court_.balls.clear();
    court_.bonuses.clear();
    rallyTime_ = wideLeft_ = slowLeft_ = {};
}

void Match::beginLevel()
{
    court_.bricks = layBricks(rules_.levels[court_.level - 1], court_.level, court_.field);
    parTime_ += parTimePerHit * static_cast<double>(court_.bricks.size() * court_.level);
    levelTime_ = {};
    beginServe();
}

void Match::beginServe()
{
    enter(Phase::Serving);
    emptyTrips_ = 0;
    court_.speed = pace_.startSpeed * paceLengthOf(court_.field);
    carryServe();
}

void Match::carryServe()
{
    const Rect paddle = court_.rectOf(*std::ranges::find(court_.paddles, true, &Paddle::present));
    court_.balls = {{.at = {paddle.centre().x, paddle.top - ballRadius}, .direction = {0, -1}}};
}

void Match::rally(Happenings& happenings)
{
    levelTime_ += stepTime;
    playTime_ += stepTime;
    rallyTime_ += stepTime;
    for (Ball& ball : court_.balls) {
        const std::size_t first = happenings.size();
        fly(ball, court_.speed * stepTime.count(), court_, happenings);
        for (const Happening& happening : std::span(happenings).subspan(first)) {
            if (happening.kind == Happening::Kind::PaddleHit)
                guide(ball);
            else if (happening.kind != Happening::Kind::WallHit)
                emptyTrips_ = 0;
            if (happening.kind == Happening::Kind::BrickDestroyed) {
                tally_.bricks += pointsPerBrick;
                dropBonus(happening.brick.rect.centre());
            }
        }
    }
    moveBonuses(happenings);

    const Point lastSeen = court_.balls.front().at;
    std::erase_if(court_.balls,
                  [this](const Ball& ball) { return ball.at.y > court_.field.bottom() + ballRadius; });
    if (court_.bricks.empty()) {
        happenings.push_back({Happening::Kind::LevelCleared, court_.field.centre()});
        enter(Phase::LevelCleared);
    } else if (court_.balls.empty()) {
        --court_.lives;
        happenings.push_back({Happening::Kind::LifeLost, lastSeen});
        enter(Phase::LifeLost);
    }
}

/// Turns a ball that leaves the paddle towards the brick that lies nearest to where the player sent it.
void Match::guide(Ball& ball)
{
    if (++emptyTrips_ <= tripsBeforeHelp || court_.bricks.empty())
        return;
    std::optional<double> best;
    const Rect lane = court_.field.inset(ballRadius);
    for (const Brick& brick : court_.bricks) {
        const Point target = brick.rect.at(random_.between(0.2, 0.8), 1);
        // Straight at it, or at its mirror image behind either wall.
        for (const double x : {target.x, 2 * lane.left - target.x, 2 * lane.right() - target.x}) {
            const double sideways = (x - ball.at.x) / distance({x, target.y}, ball.at);
            if (std::abs(sideways) <= paddleAim &&
                (!best || std::abs(sideways - ball.direction.x) < std::abs(*best - ball.direction.x)))
                best = sideways;
        }
    }
    ball.direction = launchDirection(best.value_or(ball.direction.x + random_.between(-0.2, 0.2)));
}

void Match::dropBonus(Point from)
{
    if (!rules_.bonuses || !random_.chance(pace_.bonusChance))
        return;
    constexpr std::array hat{BonusKind::MoreBalls,  BonusKind::MoreBalls,  BonusKind::MoreBalls,
                             BonusKind::WidePaddle, BonusKind::WidePaddle, BonusKind::SlowBall,
                             BonusKind::ExtraLife};
    BonusKind kind = hat[random_.below(hat.size())];
    // One extra life a level, or a good player would keep the queue waiting.
    if (kind == BonusKind::ExtraLife && std::exchange(lifeDropped_, true))
        kind = BonusKind::WidePaddle;
    court_.bonuses.push_back({kind, from});
}

void Match::moveBonuses(Happenings& happenings)
{
    for (auto bonus = court_.bonuses.begin(); bonus != court_.bonuses.end();) {
        bonus->at.y += bonusFallSpeed * court_.field.height * stepTime.count();
        const bool caught = catches(court_, *bonus);
        if (caught) {
            apply(bonus->kind);
            happenings.push_back({Happening::Kind::BonusCaught, bonus->at});
        }
        const bool gone = caught || bonus->at.y > court_.field.bottom() + bonusRadius;
        bonus = gone ? court_.bonuses.erase(bonus) : bonus + 1;
    }
}

void Match::apply(BonusKind kind)
{
    switch (kind) {
    case BonusKind::WidePaddle:
        wideLeft_ = bonusTime;
        break;
    case BonusKind::SlowBall:
        slowLeft_ = bonusTime;
        break;
    case BonusKind::ExtraLife:
        court_.lives = std::min(court_.lives + 1, maxLives);
        break;
    case BonusKind::MoreBalls:
        for (const double sideways : {-0.5, 0.5})
            if (court_.balls.size() < maxBalls)
                court_.balls.push_back({court_.balls.front().at, launchDirection(sideways)});
        break;
    }
}

/// Speed and paddle width glide to what the rally and the bonuses call for; a jump would wrong-foot the
/// player.
void Match::easePace()
{
    constexpr double glide = stepTime / 250ms;
    wideLeft_ -= stepTime;
    slowLeft_ -= stepTime;
    const double heat = std::min(1.0, rallyTime_ / timeToTopSpeed);
    const double speed =
        (pace_.startSpeed + heat * (pace_.topSpeed - pace_.startSpeed)) * paceLengthOf(court_.field);
    const double width = pace_.paddleShare * court_.field.width;
    court_.speed += glide * (speed * (slowLeft_ > 0s ? slowBallFactor : 1) - court_.speed);
    court_.paddleWidth += glide * (width * (wideLeft_ > 0s ? widePaddleFactor : 1) - court_.paddleWidth);
}

void Match::finishLevel(Happenings& happenings)
{
    if (court_.level < std::ssize(rules_.levels)) {
        ++court_.level;
        lifeDropped_ = false;
        beginLevel();
        happenings.push_back({Happening::Kind::LevelBegun, court_.field.centre()});
        return;
    }
    tally_.timeBonus =
        pointsPerSecondUnderPar * std::max(0, static_cast<int>((parTime_ - playTime_).count()));
    tally_.livesBonus = pointsPerLife * court_.lives;
    enter(Phase::Over);
}

} // namespace curio::games::breakout
