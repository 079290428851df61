#include "games/breakout/view.h"

#include "games/breakout/art.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::games::breakout {

namespace {

constexpr Seconds trailTime = 200ms;
constexpr Seconds trailGap = 12ms;
constexpr Seconds scoreFloatTime = 700ms;
constexpr Seconds giveTime = 380ms;
constexpr double giveDepth = 16;

Colour colourOf(const Brick& brick, const Rules& rules)
{
    return rules.colours[brick.colour % rules.colours.size()];
}

} // namespace

View::View(const Setup& setup)
    : stage_(setup.stage), playerColours_(setup.ballColours), particles_(~setup.seed)
{
    playerColours_.resize(maxPlayers, palette::pink);
}

void View::follow(const Match& match, const Happenings& happenings)
{
    now_ += stepTime;
    particles_.advance(stepTime);
    for (const Happening& happening : happenings)
        react(happening, match.rules());

    if (match.court().phase == Phase::Rally && (trail_.empty() || now_ - trail_.back().leftAt >= trailGap))
        for (const Ball& ball : match.court().balls)
            trail_.push_back({ball.at, now_});
    while (!trail_.empty() && now_ - trail_.front().leftAt > trailTime)
        trail_.pop_front();
    while (!scores_.empty() && now_ - scores_.front().leftAt > scoreFloatTime)
        scores_.pop_front();
}

void View::react(const Happening& happening, const Rules& rules)
{
    const Rect spot = Rect::around(happening.at, 8, 8);
    switch (happening.kind) {
    case Happening::Kind::PaddleHit:
        paddleHitAt_[happening.player] = now_;
        break;
    case Happening::Kind::WallHit:
        particles_.burst(spot, palette::violet, 3, 160);
        break;
    case Happening::Kind::BrickCracked:
        particles_.burst(spot, colourOf(happening.brick, rules), 6, 200);
        break;
    case Happening::Kind::BrickDestroyed:
        particles_.burst(happening.brick.rect, colourOf(happening.brick, rules), 24, 380);
        scores_.push_back({happening.brick.rect.centre(), now_});
        break;
    case Happening::Kind::BonusCaught:
        particles_.burst(spot, palette::gold, 20, 460);
        break;
    case Happening::Kind::LifeLost:
        particles_.burst(spot, palette::coral, 36, 620);
        break;
    case Happening::Kind::LevelCleared:
        for (const Colour colour : rules.colours)
            particles_.burst(Rect::around(happening.at, stage_.width * 0.7, 120), colour, 26, 640);
        break;
    default:
        break;
    }
}

void View::draw(DrawList& list, const Match& match, const Phrases& phrases) const
{
    const Court& court = match.court();
    drawScoreBar(list, match, phrases);
    for (const Brick& brick : court.bricks)
        drawBrick(list, brick, colourOf(brick, match.rules()));
    for (const Mark& mark : trail_) {
        const double freshness = 1 - progress(now_ - mark.leftAt, trailTime);
        list.add(Disc{mark.at, std::round(ballRadius * (0.3 + 0.6 * freshness)), palette::gold},
                 0.4 * freshness);
    }
    particles_.draw(list);
    for (const Mark& mark : scores_) {
        const double risen = progress(now_ - mark.leftAt, scoreFloatTime);
        list.add(Text{"+" + std::to_string(pointsPerBrick), mark.at - Point{0, 36 * easeOut(risen)}, 34},
                 easeOut(1 - risen));
    }
    for (const Bonus& bonus : court.bonuses)
        drawBonus(list, bonus);
    drawPaddles(list, court);
    for (const Ball& ball : court.balls)
        drawPlayBall(list, ball.at, ballRadius);

    if (court.phase == Phase::LevelCleared) {
        const double arrived = progress(court.phaseAge, 400ms);
        list.add(Text{.text = phrases("level_cleared", court.level),
                      .at = stage_.centre() + Point{0, 60 * (1 - popIn(arrived))},
                      .size = 96,
                      .colour = palette::gold,
                      .maxWidth = stage_.width - 80},
                 arrived);
    }
}

void View::drawScoreBar(DrawList& list, const Match& match, const Phrases& phrases) const
{
    const Court& court = match.court();
    const Rect& field = court.field;
    const double wall = field.left;
    list.add(Box{{0, 0, stage_.width, field.top - 4}, 0, palette::night, palette::panel});
    list.add(Box{{0, field.top - 4, stage_.width, 4}, 0, palette::violet});
    for (const double left : {0.0, field.right()})
        list.add(Box{{left, field.top, wall, field.height}, 0, palette::violet, palette::panel});

    const double middle = field.top / 2 - 2;
    list.add(star({48, middle}, 26, palette::gold));
    list.add(
        Text{std::to_string(match.tally().total()), {86, middle}, 58, palette::cream, Text::Align::Left});
    list.add(Text{.text = phrases("level", court.level),
                  .at = {stage_.centre().x, middle},
                  .size = 42,
                  .colour = palette::mist,
                  .maxWidth = stage_.width * 0.28});

    const int places = std::max(court.lives, match.rules().lives);
    const double pitch = std::min(56.0, stage_.width * 0.3 / places);
    for (int i = 0; i < places; ++i) {
        const Point at{stage_.width - 24 - pitch * (places - i - 0.5), middle + 2};
        // A lost life is smaller as well as duller.
        list.add(i < court.lives ? heart(at, pitch * 0.44, palette::coral)
                                 : heart(at, pitch * 0.24, palette::dusk));
    }
}

void View::drawPaddles(DrawList& list, const Court& court) const
{
    for (std::size_t player = 0; player < court.paddles.size(); ++player) {
        if (!court.paddles[player].present)
            continue;
        const Seconds sinceHit = now_ - paddleHitAt_[player];
        const double spring = 1 - progress(sinceHit, giveTime);
        Rect rect = court.rectOf(court.paddles[player]);
        rect.top += giveDepth * spring * spring * wave(sinceHit, giveTime / 1.5);
        drawPaddle(list, rect, playerColours_[player],
                   court.paddles.size() > 1 ? static_cast<int>(player) + 1 : 0);
    }
}

} // namespace curio::games::breakout
