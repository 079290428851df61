#include "games/breakout/match.h"

#include "games/breakout/collision.h"

#include <algorithm>
#include <utility>

namespace curio::games::breakout {

namespace {

constexpr double hudHeight = 84;
constexpr double wallThickness = 10;
constexpr double paddleMargin = 66; // from the bottom of the screen to the paddle's top

constexpr Seconds serveTime = 1s;
constexpr Seconds lifeLostTime = 1600ms;
constexpr Seconds levelClearedTime = 2400ms;
constexpr Seconds timeToTopSpeed = 50s;
constexpr Seconds bonusTime = 14s;
constexpr Seconds absentPlayerTimeout = 3s;

constexpr double widePaddleFactor = 1.5;
constexpr double slowBallFactor = 0.7;
constexpr double bonusFallSpeed = 0.28; // field heights a second
constexpr std::size_t maxBalls = 5;

constexpr Seconds parTimePerHit = 3s;
constexpr int pointsPerSecondUnderPar = 2;
constexpr int pointsPerLife = 100;

/// The last bricks are tedious to hit, so aim assist starts after this many returns that touch no brick.
constexpr int returnsBeforeAssist = 2;

std::vector<Brick> layOutBricks(const Level& level, int strength, const Rect& field)
{
    const double width = field.width / bricksPerRow;
    const double headroom = field.height * 0.11;
    const double height = std::min(44.0, field.height * 0.44 / static_cast<double>(level.size()));
    std::vector<Brick> bricks;
    for (int row = 0; row < std::ssize(level); ++row)
        for (int column = 0; column < bricksPerRow; ++column)
            if (const char cell = level[row][column]; cell != '.')
                bricks.push_back(
                    {{field.left + column * width, field.top + headroom + row * height, width, height},
                     cell - '1',
                     strength});
    return bricks;
}

/// Speeds are multiples of this. Scaled by its height, a portrait field would be too fast to follow.
double speedScale(const Rect& field)
{
    return std::min(field.height, 1.45 * field.width);
}

double offsetOnPaddle(const World& world, const Event& hit)
{
    const Rect paddle = world.rectOf(world.paddles[hit.player]);
    return std::min(1.0, std::abs(hit.at.x - paddle.centre().x) / (paddle.width / 2));
}

bool catches(const World& world, const Bonus& bonus)
{
    return std::ranges::any_of(world.paddles, [&](const Paddle& paddle) {
        return paddle.present && distance(world.rectOf(paddle).nearestTo(bonus.at), bonus.at) <= bonusRadius;
    });
}

} // namespace

Match::Match(Config config, const Setup& setup) : config_(std::move(config)), random_(setup.seed)
{
    const Rect& stage = setup.stage;
    world_.field = {wallThickness, hudHeight, stage.width - 2 * wallThickness, stage.height - hudHeight};
    world_.paddleTop = stage.height - paddleMargin;
    world_.paddleWidth = tuning().paddleFraction * world_.field.width;
    world_.paddles.resize(std::clamp<std::size_t>(setup.ballColours.size(), 1, maxPlayers));
    world_.paddles.front().present = true;
    world_.lives = config_.lives;
    beginLevel();
}

Tuning Match::tuning() const
{
    return config_.difficulty ? tuningFor(*config_.difficulty) : staircase_.tuning();
}

std::optional<Seconds> Match::timeLeft() const
{
    return config_.quick ? std::optional(std::max(Seconds{0}, quickGameTime - age_)) : std::nullopt;
}

void Match::steer(const Controls& controls)
{
    for (std::size_t player = 0; player < world_.paddles.size(); ++player) {
        Paddle& paddle = world_.paddles[player];
        paddle.unseenFor += stepTime;
        if (controls[player])
            paddle = {.steer = std::clamp(controls[player]->x, 0.0, 1.0), .present = true};
        else if (paddle.unseenFor > absentPlayerTimeout &&
                 std::ranges::count(world_.paddles, true, &Paddle::present) > 1)
            paddle.present = false;
    }
    if (world_.phase == Phase::Serving)
        placeBallOnPaddle();
}

Events Match::step()
{
    Events events;
    world_.phaseAge += stepTime;
    age_ += stepTime;
    easeSpeedAndWidth();
    if (timeLeft() == 0s && (world_.phase == Phase::Serving || world_.phase == Phase::Rally)) {
        events.push_back({Event::Kind::TimeUp, world_.field.centre()});
        enterPhase(Phase::TimeUp);
    } else if (world_.phase == Phase::TimeUp && world_.phaseAge >= levelClearedTime) {
        win();
    } else if (world_.phase == Phase::Serving && world_.phaseAge >= serveTime) {
        Ball& ball = world_.balls.front();
        ball.direction = launchDirection(random_.between(-0.45, 0.45));
        events.push_back({Event::Kind::Served, ball.at});
        enterPhase(Phase::Rally);
    } else if (world_.phase == Phase::Rally) {
        stepRally(events);
    } else if (world_.phase == Phase::LifeLost && world_.phaseAge >= lifeLostTime) {
        world_.lives > 0 ? beginServe() : enterPhase(Phase::Over);
    } else if (world_.phase == Phase::LevelCleared && world_.phaseAge >= levelClearedTime) {
        finishLevel(events);
    }
    return events;
}

void Match::enterPhase(Phase phase)
{
    world_.phase = phase;
    world_.phaseAge = {};
    if (phase == Phase::Rally)
        return;
    world_.balls.clear();
    world_.bonuses.clear();
    rallyTime_ = wideTimer_ = slowTimer_ = {};
}

void Match::beginLevel()
{
    world_.bricks = layOutBricks(config_.levels[world_.level - 1], world_.level, world_.field);
    parTime_ += parTimePerHit * static_cast<double>(world_.bricks.size() * world_.level);
    levelTime_ = {};
    beginServe();
}

void Match::beginServe()
{
    enterPhase(Phase::Serving);
    returnsWithoutHit_ = 0;
    world_.speed = tuning().startSpeed * speedScale(world_.field);
    placeBallOnPaddle();
}

void Match::placeBallOnPaddle()
{
    const Rect paddle = world_.rectOf(*std::ranges::find(world_.paddles, true, &Paddle::present));
    world_.balls = {{.at = {paddle.centre().x, paddle.top - ballRadius}, .direction = {0, -1}}};
}

void Match::stepRally(Events& events)
{
    levelTime_ += stepTime;
    playTime_ += stepTime;
    rallyTime_ += stepTime;
    for (Ball& ball : world_.balls) {
        const std::size_t first = events.size();
        moveBall(ball, world_.speed * stepTime.count(), world_, events);
        for (Event& event : std::span(events).subspan(first)) {
            if (event.kind == Event::Kind::PaddleHit) {
                staircase_.ballReturned(offsetOnPaddle(world_, event));
                assistAim(ball);
            } else if (event.kind != Event::Kind::WallHit) {
                returnsWithoutHit_ = 0;
            }
            if (event.kind == Event::Kind::BrickDestroyed) {
                event.points = tuning().pointsPerBrick;
                score_.bricks += event.points;
                dropBonus(event.brick.rect.centre());
            }
        }
    }
    moveBonuses(events);

    const Point lastPosition = world_.balls.front().at;
    std::erase_if(world_.balls,
                  [this](const Ball& ball) { return ball.at.y > world_.field.bottom() + ballRadius; });
    if (world_.bricks.empty()) {
        events.push_back({Event::Kind::LevelCleared, world_.field.centre()});
        enterPhase(Phase::LevelCleared);
    } else if (world_.balls.empty()) {
        --world_.lives;
        staircase_.lifeLost();
        events.push_back({Event::Kind::LifeLost, lastPosition});
        enterPhase(Phase::LifeLost);
    }
}

/// Turns a ball that leaves the paddle towards the brick that is nearest to its direction.
void Match::assistAim(Ball& ball)
{
    if (++returnsWithoutHit_ <= returnsBeforeAssist || world_.bricks.empty())
        return;
    std::optional<double> best;
    const Rect bounds = world_.field.inset(ballRadius);
    for (const Brick& brick : world_.bricks) {
        const Point target = brick.rect.at(random_.between(0.2, 0.8), 1);
        // Straight at it, or at its mirror image behind either wall.
        for (const double x : {target.x, 2 * bounds.left - target.x, 2 * bounds.right() - target.x}) {
            const double sideways = (x - ball.at.x) / distance({x, target.y}, ball.at);
            if (std::abs(sideways) <= maxLaunchX &&
                (!best || std::abs(sideways - ball.direction.x) < std::abs(*best - ball.direction.x)))
                best = sideways;
        }
    }
    ball.direction = launchDirection(best.value_or(ball.direction.x + random_.between(-0.2, 0.2)));
}

void Match::dropBonus(Point from)
{
    if (!config_.bonuses || !random_.chance(tuning().bonusChance))
        return;
    constexpr std::array weightedKinds{BonusKind::MoreBalls,  BonusKind::MoreBalls,  BonusKind::MoreBalls,
                                       BonusKind::WidePaddle, BonusKind::WidePaddle, BonusKind::SlowBall,
                                       BonusKind::ExtraLife};
    BonusKind kind = weightedKinds[random_.below(weightedKinds.size())];
    // One extra life a level, or a good player would keep the queue waiting.
    if (kind == BonusKind::ExtraLife && std::exchange(lifeDropped_, true))
        kind = BonusKind::WidePaddle;
    world_.bonuses.push_back({kind, from});
}

void Match::moveBonuses(Events& events)
{
    for (auto bonus = world_.bonuses.begin(); bonus != world_.bonuses.end();) {
        bonus->at.y += bonusFallSpeed * world_.field.height * stepTime.count();
        const bool caught = catches(world_, *bonus);
        if (caught) {
            applyBonus(bonus->kind);
            events.push_back({Event::Kind::BonusCaught, bonus->at});
        }
        const bool gone = caught || bonus->at.y > world_.field.bottom() + bonusRadius;
        bonus = gone ? world_.bonuses.erase(bonus) : bonus + 1;
    }
}

void Match::applyBonus(BonusKind kind)
{
    switch (kind) {
    case BonusKind::WidePaddle:
        wideTimer_ = bonusTime;
        break;
    case BonusKind::SlowBall:
        slowTimer_ = bonusTime;
        break;
    case BonusKind::ExtraLife:
        world_.lives = std::min(world_.lives + 1, maxLives);
        break;
    case BonusKind::MoreBalls:
        for (const double sideways : {-0.5, 0.5})
            if (world_.balls.size() < maxBalls)
                world_.balls.push_back({world_.balls.front().at, launchDirection(sideways)});
        break;
    }
}

/// Speed and paddle width ease towards their targets, since a player cannot react to a sudden change.
void Match::easeSpeedAndWidth()
{
    constexpr double smoothing = stepTime / 250ms;
    wideTimer_ -= stepTime;
    slowTimer_ -= stepTime;
    const Tuning now = tuning();
    const double ramp = std::min(1.0, rallyTime_ / timeToTopSpeed);
    const double speed = (now.startSpeed + ramp * (now.topSpeed - now.startSpeed)) * speedScale(world_.field);
    const double width = now.paddleFraction * world_.field.width;
    world_.speed += smoothing * (speed * (slowTimer_ > 0s ? slowBallFactor : 1) - world_.speed);
    world_.paddleWidth += smoothing * (width * (wideTimer_ > 0s ? widePaddleFactor : 1) - world_.paddleWidth);
}

void Match::finishLevel(Events& events)
{
    const bool wasLast = world_.level == std::ssize(config_.levels);
    if (!wasLast && timeLeft() != 0s) {
        ++world_.level;
        lifeDropped_ = false;
        beginLevel();
        events.push_back({Event::Kind::LevelBegun, world_.field.centre()});
        return;
    }
    if (wasLast)
        score_.timeBonus =
            pointsPerSecondUnderPar * std::max(0, static_cast<int>((parTime_ - playTime_).count()));
    win();
}

void Match::win()
{
    score_.livesBonus = pointsPerLife * world_.lives;
    enterPhase(Phase::Over);
}

} // namespace curio::games::breakout
