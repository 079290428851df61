#include "ui/mascot.h"

#include "ui/easing.h"
#include "ui/icons.h"

#include <array>

namespace curio::ui {

namespace {

/// Lengths are in body radii; each pair is left, then right.
struct Pose {
    Point body;                     ///< offset from the rest position
    std::array<double, 2> armTurns; ///< from straight up, outwards
    std::array<double, 2> footLift;
    bool happy;
};

Line arc(Point centre, double radius, double fromTurns, double toTurns, double width)
{
    Line line{.width = width, .colour = palette::night};
    for (int i = 0; i <= 12; ++i)
        line.points.push_back(centre + heading(std::lerp(fromTurns, toTurns, i / 12.0)) * radius);
    return line;
}

void drawFace(DrawList& list, Point centre, double radius, bool happy)
{
    for (const double side : {-1.0, 1.0}) {
        const Point eye = centre + Point{0.34 * side, -0.16} * radius;
        list.add(Disc{centre + Point{0.58 * side, 0.16} * radius, 0.24 * radius, palette::coral, true});
        if (happy) {
            list.add(arc(eye + Point{0, 0.06 * radius}, 0.14 * radius, -0.22, 0.22, 0.08 * radius));
        } else {
            list.add(Disc{eye, 0.125 * radius, palette::night});
            list.add(Disc{eye + Point{-0.035, -0.045} * radius, 0.042 * radius, palette::cream});
        }
    }
    const Point mouth = centre + Point{0, 0.14 * radius};
    if (happy) {
        list.add(Polygon{arc(mouth, 0.28 * radius, 0.25, 0.75, 0).points, palette::night, 0.04 * radius});
        list.add(Line{{mouth + Point{-0.07, 0.21} * radius, mouth + Point{0.07, 0.21} * radius},
                      0.13 * radius,
                      palette::coral});
    } else {
        list.add(arc(mouth, 0.22 * radius, 0.36, 0.64, 0.07 * radius));
    }
}

void drawMascot(DrawList& list, Rect area, const Pose& pose)
{
    const double radius = std::min(area.width, area.height) * 0.29;
    const Point ground = area.at(0.5, 0.95);
    const Point body = ground + (Point{0, -1.62} + pose.body) * radius;
    const Colour limb = palette::darker(palette::gold, 0.16);
    list.add(Box{Rect::around(ground, radius * 2.3, radius * 0.26), radius * 0.13, palette::night}, 0.3);
    for (std::size_t i = 0; i < 2; ++i) {
        const double side = i == 0 ? -1 : 1;
        const Point hip = body + Point{0.36 * side, 0.75} * radius;
        const Point foot =
            ground + Point{(0.45 + pose.footLift[i]) * side, -0.16 - pose.footLift[i]} * radius;
        list.add(
            Line{{hip, mix(hip, foot, 0.55) + Point{0.1 * side * radius, 0}, foot}, 0.19 * radius, limb});
        list.add(Line{{foot, foot + Point{0.22 * side * radius, 0}}, 0.3 * radius, palette::teal});

        const Point shoulder = body + Point{0.85 * side, 0.1} * radius;
        const Point elbow = shoulder + heading(side * (0.125 + pose.armTurns[i] * 0.6)) * (0.42 * radius);
        const Point hand = elbow + heading(side * pose.armTurns[i]) * (0.4 * radius);
        list.add(Line{{shoulder, elbow, hand}, 0.19 * radius, limb});
        list.add(Disc{hand, 0.18 * radius, palette::cream});
    }
    drawBall(list, body, radius, palette::gold);
    drawFace(list, body, radius, pose.happy);
    if (pose.happy) {
        const auto hat = [&](double x, double y) { return body + Point{x, y} * radius; };
        list.add(Polygon{{hat(-0.22, -0.9), hat(0.3, -1.5), hat(0.5, -0.78)}, palette::teal, 0.05 * radius});
        list.add(star(hat(0.31, -1.56), 0.2 * radius, palette::cream));
    }
}

} // namespace

void drawMascotDancing(DrawList& list, Rect area, Seconds elapsed)
{
    const double sway = wave(elapsed, 2 * danceBeat);
    drawMascot(list, area,
               {.body = {0.22 * sway, 0.08 - 0.24 * std::abs(sway)},
                .armTurns = {0.16 + 0.17 * sway, 0.16 - 0.17 * sway},
                .footLift = {0.34 * std::max(0.0, sway), 0.34 * std::max(0.0, -sway)},
                .happy = true});
}

void drawMascotWaving(DrawList& list, Rect area, Seconds elapsed)
{
    drawMascot(list, area,
               {.body = {0, 0.03 * wave(elapsed, 2500ms)},
                .armTurns = {0.48, 0.07 + 0.07 * wave(elapsed, 800ms)},
                .footLift = {0, 0},
                .happy = false});
}

} // namespace curio::ui
