#include "ui/icons.h"

#include "ui/easing.h"

namespace curio::ui {

Polygon heart(Point centre, double radius, Colour colour)
{
    constexpr int steps = 20;
    const double lobe = radius * 0.5;
    Polygon shape{.points = {centre + Point{0, radius * 0.85}}, .colour = colour, .rounding = radius * 0.06};
    const auto addLobe = [&](double side, double fromTurns) {
        for (int i = 0; i <= steps; ++i)
            shape.points.push_back(centre + Point{side * lobe * 0.92, -radius * 0.3} +
                                   heading(fromTurns + 0.55 * i / steps) * lobe);
    };
    addLobe(-1, -0.37);
    addLobe(1, -0.18);
    return shape;
}

Polygon star(Point centre, double radius, Colour colour, double turns)
{
    Polygon shape{.colour = colour, .rounding = radius * 0.12};
    for (int i = 0; i < 10; ++i)
        shape.points.push_back(centre + heading(turns + i / 10.0) * (radius * (i % 2 == 0 ? 0.88 : 0.4)));
    return shape;
}

Polygon arrowhead(Point centre, double radius, Colour colour, double turns)
{
    Polygon shape{.colour = colour, .rounding = radius * 0.22};
    for (int i = 0; i < 3; ++i)
        shape.points.push_back(centre + heading(turns + i / 3.0) * (radius * 0.78) -
                               heading(turns) * (radius * 0.15));
    return shape;
}

void drawBall(DrawList& list, Point centre, double radius, Colour colour, double opacity)
{
    list.add(Box{.rect = Rect::around(centre, 2 * radius, 2 * radius),
                 .corner = radius,
                 .fill = palette::lighter(colour, 0.2),
                 .fillBottom = palette::darker(colour, 0.22)},
             opacity);
    list.add(Disc{centre + Point{-0.3, -0.38} * radius, radius * 0.45, rgb(0xffffff), true}, opacity * 0.8);
}

void drawProgressRing(DrawList& list, const Ring& ring, double fraction)
{
    list.add(Ring{ring.centre, ring.radius, ring.width, list.theme.text}, 0.3);
    if (fraction > 0)
        list.add(Ring{ring.centre, ring.radius, ring.width, ring.colour, std::min(fraction, 1.0)});
}

void drawHandWithBall(DrawList& list, Point ball, double radius, Colour ballColour)
{
    constexpr Colour skin = rgb(0xe8b48c);
    const auto at = [&](double x, double y) { return ball + Point{x, y} * radius; };
    list.add(Line{{at(0.15, 0.9), at(0.3, 1.55)}, radius * 0.85, skin});
    list.add(Line{{at(-0.1, 1.85), at(0.75, 1.7)}, radius * 0.55, palette::teal});
    drawBall(list, ball, radius, ballColour);
    list.add(
        Line{{at(-0.98, 0.15), at(-0.7, 0.8), at(0, 1.08), at(0.7, 0.8), at(1, 0.05)}, radius * 0.4, skin});
}

} // namespace curio::ui
