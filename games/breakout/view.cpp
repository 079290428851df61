#include "games/breakout/view.h"

#include "games/breakout/art.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::games::breakout {

namespace {

constexpr Seconds trailTime = 200ms;
constexpr Seconds trailInterval = 12ms;
constexpr Seconds scorePopupTime = 700ms;
constexpr Seconds recoilTime = 380ms;
constexpr double recoilDepth = 16;

Colour colourOf(const Brick& brick, const Config& config)
{
    return config.colours[brick.colour % config.colours.size()];
}

/// A clock face that empties, with the seconds in it.
void drawTimeLeft(DrawList& list, Point centre, Seconds left)
{
    constexpr double radius = 33;
    const double seconds = std::ceil(left.count());
    list.add(Ring{centre, radius, 3, list.theme.outline});
    if (seconds > 0)
        list.add(Ring{centre, radius, 8, list.theme.accent, seconds / quickGameTime.count()});
    list.add(Text{std::to_string(static_cast<int>(seconds)), centre, 36, list.theme.text});
}

} // namespace

View::View(const Setup& setup)
    : stage_(setup.stage), playerColours_(setup.ballColours), particles_(~setup.seed)
{
    playerColours_.resize(maxPlayers, palette::pink);
}

void View::update(const Match& match, const Events& events)
{
    now_ += stepTime;
    particles_.advance(stepTime);
    for (const Event& event : events)
        addEffects(event, match.config());

    if (match.world().phase == Phase::Rally &&
        (trail_.empty() || now_ - trail_.back().createdAt >= trailInterval))
        for (const Ball& ball : match.world().balls)
            trail_.push_back({ball.at, now_});
    while (!trail_.empty() && now_ - trail_.front().createdAt > trailTime)
        trail_.pop_front();
    while (!scorePopups_.empty() && now_ - scorePopups_.front().createdAt > scorePopupTime)
        scorePopups_.pop_front();
}

void View::addEffects(const Event& event, const Config& config)
{
    const Rect spot = Rect::around(event.at, 8, 8);
    switch (event.kind) {
    case Event::Kind::PaddleHit:
        paddleHitAt_[event.player] = now_;
        break;
    case Event::Kind::WallHit:
        particles_.burst(spot, palette::violet, 3, 160);
        break;
    case Event::Kind::BrickCracked:
        particles_.burst(spot, colourOf(event.brick, config), 6, 200);
        break;
    case Event::Kind::BrickDestroyed:
        particles_.burst(event.brick.rect, colourOf(event.brick, config), 24, 380);
        scorePopups_.push_back({event.brick.rect.centre(), now_, event.points});
        break;
    case Event::Kind::BonusCaught:
        particles_.burst(spot, palette::gold, 20, 460);
        break;
    case Event::Kind::LifeLost:
        particles_.burst(spot, palette::coral, 36, 620);
        break;
    case Event::Kind::LevelCleared:
    case Event::Kind::TimeUp:
        for (const Colour colour : config.colours)
            particles_.burst(Rect::around(event.at, stage_.width * 0.7, 120), colour, 26, 640);
        break;
    default:
        break;
    }
}

void View::draw(DrawList& list, const Match& match, const Phrases& phrases) const
{
    const World& world = match.world();
    drawHud(list, match, phrases);
    for (const Brick& brick : world.bricks)
        drawBrick(list, brick, colourOf(brick, match.config()));
    for (const Fading& fading : trail_) {
        const double remaining = 1 - progress(now_ - fading.createdAt, trailTime);
        list.add(Disc{fading.at, std::round(ballRadius * (0.3 + 0.6 * remaining)), palette::gold},
                 0.4 * remaining);
    }
    particles_.draw(list);
    for (const Fading& fading : scorePopups_) {
        const double risen = progress(now_ - fading.createdAt, scorePopupTime);
        list.add(Text{"+" + std::to_string(fading.points), fading.at - Point{0, 36 * easeOut(risen)}, 34},
                 easeOut(1 - risen));
    }
    for (const Bonus& bonus : world.bonuses)
        drawBonus(list, bonus);
    drawPaddles(list, world);
    for (const Ball& ball : world.balls)
        drawPlayBall(list, ball.at, ballRadius);

    if (world.phase == Phase::LevelCleared || world.phase == Phase::TimeUp) {
        const double arrived = progress(world.phaseAge, 400ms);
        list.add(
            Text{.text = phrases(world.phase == Phase::TimeUp ? "time_up" : "level_cleared", world.level),
                 .at = stage_.centre() + Point{0, 60 * (1 - easeOutBack(arrived))},
                 .size = 96,
                 .colour = list.theme.accent,
                 .maxWidth = stage_.width - 80},
            arrived);
    }
}

void View::drawHud(DrawList& list, const Match& match, const Phrases& phrases) const
{
    const World& world = match.world();
    const Rect& field = world.field;
    const double wall = field.left;
    const Colour frame = list.theme.hasOwnColours() ? list.theme.accent : palette::violet;
    list.add(Box{{0, 0, stage_.width, field.top - 4}, 0, list.theme.background, list.theme.surface});
    list.add(Box{{0, field.top - 4, stage_.width, 4}, 0, frame});
    for (const double left : {0.0, field.right()})
        list.add(Box{{left, field.top, wall, field.height}, 0, frame, list.theme.surface});

    const double middle = field.top / 2 - 2;
    list.add(star({48, middle}, 26, list.theme.accent));
    list.add(
        Text{std::to_string(match.score().total()), {86, middle}, 58, list.theme.text, Text::Align::Left});
    if (const auto left = match.timeLeft())
        drawTimeLeft(list, {stage_.centre().x, middle}, *left);
    else
        list.add(Text{.text = phrases("level", world.level),
                      .at = {stage_.centre().x, middle},
                      .size = 42,
                      .colour = list.theme.secondaryText,
                      .maxWidth = stage_.width * 0.28});

    const int slots = std::max(world.lives, match.config().lives);
    const double spacing = std::min(56.0, stage_.width * 0.3 / slots);
    for (int i = 0; i < slots; ++i) {
        const Point at{stage_.width - 24 - spacing * (slots - i - 0.5), middle + 2};
        // A lost life is smaller as well as duller.
        list.add(i < world.lives ? heart(at, spacing * 0.44, palette::coral)
                                 : heart(at, spacing * 0.24, list.theme.outline));
    }
}

void View::drawPaddles(DrawList& list, const World& world) const
{
    for (std::size_t player = 0; player < world.paddles.size(); ++player) {
        if (!world.paddles[player].present)
            continue;
        const Seconds sinceHit = now_ - paddleHitAt_[player];
        const double spring = 1 - progress(sinceHit, recoilTime);
        Rect rect = world.rectOf(world.paddles[player]);
        rect.top += recoilDepth * spring * spring * wave(sinceHit, recoilTime / 1.5);
        drawPaddle(list, rect, playerColours_[player],
                   world.paddles.size() > 1 ? static_cast<int>(player) + 1 : 0);
    }
}

} // namespace curio::games::breakout
