#include "games/breakout/art.h"

#include "ui/easing.h"
#include "ui/icons.h"

#include <array>

namespace curio::games::breakout {

namespace {

void drawCracks(DrawList& list, const Rect& face, int count, Colour colour)
{
    // Zigzags across the face, as fractions of its width and height.
    constexpr std::array<std::array<Point, 4>, 3> cracks{{
        {{{0.2, 0.08}, {0.29, 0.38}, {0.19, 0.6}, {0.27, 0.92}}},
        {{{0.82, 0.08}, {0.72, 0.34}, {0.81, 0.62}, {0.73, 0.92}}},
        {{{0.55, 0.08}, {0.44, 0.4}, {0.56, 0.58}, {0.46, 0.92}}},
    }};
    for (int i = 0; i < count; ++i) {
        Line crack{.width = 4, .colour = palette::darker(colour, 0.85)};
        for (const Point fraction : cracks[i])
            crack.points.push_back(face.at(fraction.x, fraction.y));
        list.add(std::move(crack));
    }
}

void drawBonusIcon(DrawList& list, BonusKind kind, Point at)
{
    constexpr Colour ink = palette::night;
    switch (kind) {
    case BonusKind::WidePaddle:
        list.add(Line{{at - Point{10, 0}, at + Point{10, 0}}, 6, ink});
        list.add(arrowhead(at - Point{13, 0}, 11, ink, 0.75));
        list.add(arrowhead(at + Point{13, 0}, 11, ink, 0.25));
        break;
    case BonusKind::MoreBalls:
        for (int i = 0; i < 3; ++i)
            list.add(Disc{at + heading(i / 3.0) * 11, 7.5, ink});
        break;
    case BonusKind::SlowBall: // an hourglass
        list.add(Polygon{
            {at + Point{-10, -14}, at + Point{10, -14}, at + Point{-10, 14}, at + Point{10, 14}}, ink, 2});
        break;
    case BonusKind::ExtraLife:
        list.add(heart(at, 18, ink));
        break;
    }
}

} // namespace

int crackCount(const Brick& brick)
{
    if (brick.hits == 0)
        return 0;
    const int hitsLeft = brick.strength - brick.hits;
    return std::max(1, 4 - hitsLeft);
}

void drawBrick(DrawList& list, const Brick& brick, Colour colour)
{
    const Rect face = brick.rect.inset(2.5);
    // Strength shows as a rim from two hits, rivets from three.
    list.add(Box{.rect = face,
                 .corner = brick.strength == 1 ? 12.0 : 7.0,
                 .fill = palette::lighter(colour, 0.22),
                 .fillBottom = palette::darker(colour, 0.14),
                 .borderWidth = brick.strength == 1 ? 0.0 : 3.5,
                 .border = palette::lighter(colour, 0.65)});
    if (brick.strength >= 3)
        for (const double x : {face.left + 11, face.right() - 11})
            list.add(Disc{{x, face.centre().y}, 3.5, palette::darker(colour, 0.55)});
    else if (brick.strength == 1)
        list.add(
            Box{{face.left + 10, face.top + 5, face.width - 20, 5}, 2.5, rgb(0xffffff).withOpacity(0.4)});
    drawCracks(list, face, crackCount(brick), colour);
}

void drawPaddle(DrawList& list, const Rect& rect, Colour colour, int dots)
{
    list.add(Box{.rect = rect,
                 .corner = rect.height / 2,
                 .fill = palette::lighter(colour, 0.25),
                 .fillBottom = colour,
                 .borderWidth = 3.5,
                 .border = palette::cream});
    for (int dot = 0; dot < dots; ++dot)
        list.add(Disc{rect.centre() + Point{18 * (dot - (dots - 1) / 2.0), 0}, 5, palette::cream});
}

void drawPlayBall(DrawList& list, Point centre, double radius)
{
    list.add(Disc{centre, radius * 2.6, palette::gold.withOpacity(0.6), true});
    list.add(Disc{centre, radius, palette::cream});
}

void drawBonus(DrawList& list, const Bonus& bonus)
{
    constexpr std::array colours{palette::sky, palette::gold, palette::leaf, palette::coral};
    const Colour colour = colours[static_cast<std::size_t>(bonus.kind)];
    list.add(Box{.rect = Rect::around(bonus.at, 2 * bonusRadius, 2 * bonusRadius),
                 .corner = bonusRadius,
                 .fill = palette::lighter(colour, 0.3),
                 .fillBottom = colour,
                 .borderWidth = 3.5,
                 .border = palette::cream});
    drawBonusIcon(list, bonus.kind, bonus.at);
}

void drawHowToPlay(DrawList& list, Rect area, Seconds elapsed, Colour ballColour)
{
    constexpr Seconds period = 1500ms;
    constexpr int columns = 6;
    constexpr std::array colours{palette::coral, palette::gold, palette::teal};
    const Rect frame = area.fitting(1.25);
    const Rect screen{frame.left, frame.top, frame.width, frame.height * 0.64};
    list.add(Box{screen, 24, palette::night, palette::panel, 6, palette::cream});

    // Each cycle starts at one side, destroys one of four bricks, and lands at the other side.
    const int cycles = static_cast<int>(elapsed / period);
    const double fraction = elapsed / period - cycles;
    constexpr std::array targets{2, 3, 1, 4};
    const int destroyed = cycles % 4 + (fraction > 0.5 ? 1 : 0);
    const Rect wall{screen.left + 18, screen.top + 18, screen.width - 36, screen.height * 0.27};
    for (int i = 0; i < 2 * columns; ++i) {
        const int row = i / columns;
        const Point corner = wall.at(static_cast<double>(i % columns) / columns, row / 2.0);
        if (std::find(targets.begin(), targets.begin() + destroyed, i - columns) ==
            targets.begin() + destroyed)
            drawBrick(list, {{corner.x, corner.y, wall.width / columns, wall.height / 2}},
                      colours[(i + row) % 3]);
    }

    const double side = cycles % 2 == 0 ? 1 : -1;
    const auto paddleAt = [&](double along) { return screen.at(0.5 + side * (along - 0.5) * 0.54, 0.86); };
    const double radius = frame.width * 0.022;
    const Point target = wall.at((targets[cycles % 4] + 0.5) / columns, 1) + Point{0, radius};
    const Point lift{0, radius + 10};
    drawPlayBall(list,
                 fraction < 0.5 ? mix(paddleAt(0) - lift, target, 2 * fraction)
                                : mix(target, paddleAt(1) - lift, 2 * fraction - 1),
                 radius);
    const Point paddle = paddleAt(easeInOut(fraction));
    drawPaddle(list, Rect::around(paddle, screen.width * 0.26, 20), ballColour, 0);

    const double handY = frame.at(0, 0.79).y;
    drawHandWithBall(list, {paddle.x, handY}, frame.height * 0.095, ballColour);
    list.add(arrowhead({frame.at(0.06, 0).x, handY}, frame.height * 0.06, list.theme.text, 0.75));
    list.add(arrowhead({frame.at(0.94, 0).x, handY}, frame.height * 0.06, list.theme.text, 0.25));
}

} // namespace curio::games::breakout
