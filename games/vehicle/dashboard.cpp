#include "games/vehicle/dashboard.h"

#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::games::vehicle {

namespace {

constexpr double panelWidth = 500;
constexpr double mirrorWidth = 152;
constexpr double gap = 12;
constexpr double kmhPerMetrePerSecond = 3.6;

Rect panelRect(const Rect& stage)
{
    return {(stage.width - panelWidth - gap - mirrorWidth) / 2, stage.bottom() - dashboardHeight + gap,
            panelWidth, dashboardHeight - 2 * gap};
}

void drawSteeringWheel(DrawList& list, Point centre, double radius, double wheel)
{
    const double turns = std::round(wheel * 40) / 120;
    for (const double spoke : {-0.27, 0.27, 0.5})
        list.add(
            Line{{centre, centre + heading(turns + spoke) * radius}, 0.2 * radius, list.theme.secondaryText});
    list.add(Ring{centre, radius, 0.24 * radius, list.theme.text});
    list.add(Disc{centre, 0.3 * radius, list.theme.text});
    list.add(Disc{centre + heading(turns) * radius, 0.2 * radius, palette::coral});
}

/// A knob in a slot, whose ends light up as the pedal leaves neutral.
void drawPedal(DrawList& list, Point centre, double pedal)
{
    list.add(Box{Rect::around(centre, 34, 96), 17, list.theme.outline});
    list.add(
        Box{Rect::around(centre + Point{0, pedal == 0 ? 0 : -std::copysign(12 + 24 * std::abs(pedal), pedal)},
                         50, 22),
            11,
            pedal > 0   ? palette::leaf
            : pedal < 0 ? palette::coral
                        : list.theme.text});
    const int notches = static_cast<int>(std::ceil(3 * std::abs(pedal)));
    for (int notch = 0; notch < 3; ++notch) {
        const double rise = 12 + 14.0 * notch;
        list.add(arrowhead(centre + Point{52, -rise}, 11,
                           pedal > 0 && notch < notches ? palette::leaf : list.theme.outline, 0));
        list.add(arrowhead(centre + Point{52, rise}, 11,
                           pedal < 0 && notch < notches ? palette::coral : list.theme.outline, 0.5));
    }
}

} // namespace

Rect mirrorBesideDashboard(const Rect& stage)
{
    const Rect panel = panelRect(stage);
    return Rect{panel.right() + gap, panel.top, mirrorWidth, panel.height}.inset(4);
}

void drawDashboard(DrawList& list, const Rect& stage, const CarControls& controls, const Gearbox& gearbox,
                   const Phrases& phrases)
{
    const Rect panel = panelRect(stage);
    const auto at = [&panel](double across) { return Point{panel.left + across, panel.centre().y}; };
    list.add(
        Box{panel, list.theme.corner(28), list.theme.background, list.theme.surface, 3, list.theme.outline});
    drawSteeringWheel(list, at(66), 40, controls.wheel);
    drawPedal(list, at(154), controls.pedal);

    constexpr std::array gears{"gear_reverse", "gear_neutral", "gear_forward"};
    constexpr std::array colours{palette::coral, palette::mist, palette::leaf};
    const auto gear = static_cast<std::size_t>(gearbox.gear());
    list.add(Box{Rect::around(at(274), 66, 76), 16, colours[gear]});
    list.add(Text{
        .text = phrases(gears[gear]), .at = at(274), .size = 58, .colour = palette::night, .maxWidth = 60});
    list.add(Text{.text = phrases("speed", static_cast<int>(std::lround(std::abs(gearbox.speed()) *
                                                                        kmhPerMetrePerSecond))),
                  .at = at(panelWidth - 20),
                  .size = 38,
                  .align = Text::Align::Right,
                  .maxWidth = 170});
}

Rect drawSteeringHelp(DrawList& list, Rect area, const CarControls& controls, Colour ball)
{
    const Rect frame = area.fitting(1.25);
    const Point neutral = frame.at(0.5, 0.8);
    const double size = frame.height * 0.045;
    list.add(arrowhead(neutral + Point{-0.3 * frame.width, 0}, 1.2 * size, list.theme.text, 0.75));
    list.add(arrowhead(neutral + Point{0.3 * frame.width, 0}, 1.2 * size, list.theme.text, 0.25));
    list.add(arrowhead(frame.at(0.93, 0.72), size, palette::leaf, 0));
    list.add(arrowhead(frame.at(0.93, 0.9), size, palette::gold, 0.5));
    drawSteeringWheel(list, frame.at(0.06, 0.8), 1.4 * size, controls.wheel);
    drawHandWithBall(list, neutral + Point{0.18 * frame.width * controls.wheel, -1.2 * size * controls.pedal},
                     1.8 * size, ball);
    return {frame.left, frame.top, frame.width, frame.height * 0.62};
}

Phrases dashboardPhrases()
{
    return {{{"gear_forward", "D"}, {"gear_neutral", "N"}, {"gear_reverse", "R"}, {"speed", "{n} km/h"}}};
}

} // namespace curio::games::vehicle
