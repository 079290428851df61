#include "games/parking/lot_view.h"

#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::games::parking {

namespace {

constexpr double kerbWidth = 0.3;
constexpr double guideLength = 5;
constexpr Colour asphaltColour = rgb(0x39365c);
constexpr Colour glassColour = rgb(0x22304f);

/// Duller than the player's car.
constexpr std::array parkedColours{rgb(0x7d8fc9), rgb(0x5fa8a0), rgb(0xb9b4d6), rgb(0x9b7ede), rgb(0xc79a6b)};

} // namespace

LotView::LotView(const Rect& area) : portrait_(area.height > area.width)
{
    const Vec2 size = portrait_ ? Vec2{lotSize.y, lotSize.x} : lotSize;
    unitsPerMetre_ = std::min(area.width / (size.x + 2 * kerbWidth), area.height / (size.y + 2 * kerbWidth));
    asphalt_ = Rect::around(area.centre(), size.x * unitsPerMetre_, size.y * unitsPerMetre_);
}

Point LotView::toStage(Vec2 point) const
{
    return portrait_ ? asphalt_.at(point.y / lotSize.y, 1 - point.x / lotSize.x)
                     : asphalt_.at(point.x / lotSize.x, point.y / lotSize.y);
}

/// A part of a car that is symmetrical, from one distance ahead of its middle to another.
Polygon LotView::panel(const Pose& car, std::array<double, 2> ahead, std::array<double, 2> halfWidths,
                       double rounding, Colour colour) const
{
    return {{toStage(car.toWorld(ahead[0], -halfWidths[0])), toStage(car.toWorld(ahead[0], halfWidths[0])),
             toStage(car.toWorld(ahead[1], halfWidths[1])), toStage(car.toWorld(ahead[1], -halfWidths[1]))},
            colour,
            rounding * unitsPerMetre_};
}

void LotView::drawCar(DrawList& list, const Pose& car, Colour colour, double wheelAngle) const
{
    const auto stroke = [&](Vec2 from, Vec2 to, double width, Colour ink) {
        list.add(Line{{toStage(from), toStage(to)}, width * unitsPerMetre_, ink});
    };
    for (const double side : {-1.0, 1.0})
        for (const double end : {-1.0, 1.0}) {
            const Pose wheel{car.toWorld(end * wheelbase / 2, side * 0.84),
                             vehicle::rotated(car.heading, end > 0 ? wheelAngle : 0)};
            stroke(wheel.toWorld(-0.28), wheel.toWorld(0.28), 0.3, rgb(0x0d0b1f));
        }
    list.add(panel(car, {-1.75, 1.75}, {0.53, 0.5}, 0.35, colour));
    list.add(panel(car, {-1.35, 0.8}, {0.48, 0.56}, 0.16, glassColour));
    list.add(panel(car, {-0.95, 0.2}, {0.45, 0.47}, 0.14, palette::lighter(colour, 0.3)));
    for (const double side : {-1.0, 1.0}) {
        stroke(car.toWorld(1.96, side * 0.36), car.toWorld(1.9, side * 0.62), 0.2, palette::cream);
        stroke(car.toWorld(-2.0, side * 0.4), car.toWorld(-1.96, side * 0.62), 0.14, rgb(0xd93b4f));
    }
}

void LotView::drawBay(DrawList& list, const OrientedBox& bay) const
{
    Line edge{.width = 0.16 * unitsPerMetre_, .colour = palette::gold};
    for (const Vec2 corner : bay.corners())
        edge.points.push_back(toStage(corner));
    list.add(Polygon{edge.points, mix(asphaltColour, palette::gold, 0.22)});
    edge.points.push_back(edge.points.front());
    list.add(edge);
    list.add(star(toStage(bay.middle.at), 0.85 * unitsPerMetre_, palette::gold));
}

void LotView::drawLot(DrawList& list, const Lot& lot) const
{
    const double kerb = kerbWidth * unitsPerMetre_;
    list.add(Box{asphalt_.inset(-kerb), 2 * kerb, asphaltColour, {}, kerb, palette::mist});
    // Painted lines beside each car that is parallel to the bay.
    for (const OrientedBox& car : lot.cars)
        if (lot.bay.length < 6 && std::abs(dot(car.middle.heading, lot.bay.middle.heading)) > 0.99)
            for (const double side : {-lot.bay.width / 2, lot.bay.width / 2})
                list.add(Line{{asphalt_.nearestTo(toStage(car.middle.toWorld(-lot.bay.length / 2, side))),
                               asphalt_.nearestTo(toStage(car.middle.toWorld(lot.bay.length / 2, side)))},
                              0.1 * unitsPerMetre_,
                              mix(asphaltColour, palette::cream, 0.45)});
    drawBay(list, lot.bay);
    for (std::size_t index = 0; index < lot.cars.size(); ++index)
        drawCar(list, lot.cars[index].middle, parkedColours[index % parkedColours.size()], 0);
}

/// Dots along the paths of the two leading corners. In neutral, fainter, both ways.
void LotView::drawGuides(DrawList& list, const Attempt& attempt) const
{
    const Gear gear = attempt.gearbox().gear();
    for (const double direction : {-1.0, 1.0}) {
        if (gear == (direction > 0 ? Gear::Reverse : Gear::Forward))
            continue;
        for (int dot = 1; dot <= 20; ++dot) {
            const double fraction = dot / 20.0;
            const OrientedBox car = Attempt::carAt(
                attempt.axle().advanced(direction * guideLength * fraction, attempt.curvature()));
            for (const double side : {-carWidth / 2, carWidth / 2})
                if (const Point at = toStage(car.middle.toWorld(direction * carLength / 2, side));
                    asphalt_.contains(at))
                    list.add(Disc{at, 0.1 * unitsPerMetre_, palette::cream},
                             (gear == Gear::Neutral ? 0.6 : 1) * (1 - 0.8 * fraction));
        }
    }
}

void LotView::drawAttempt(DrawList& list, const Attempt& attempt, Colour car) const
{
    if (!attempt.outcome())
        drawGuides(list, attempt);
    drawCar(list, attempt.car().middle, car, attempt.wheelAngle());
    for (const Vec2 hit : attempt.hits()) {
        const double size = 0.26 * unitsPerMetre_;
        list.add(Disc{toStage(hit), 2.1 * size, palette::cream});
        for (const Point arm : {Point{size, size}, Point{size, -size}})
            list.add(Line{{toStage(hit) - arm, toStage(hit) + arm}, 0.7 * size, rgb(0xd93b4f)});
    }
    if (attempt.settleProgress() > 0.1 && !attempt.outcome())
        drawProgressRing(
            list,
            {toStage(attempt.car().middle.at), 1.5 * unitsPerMetre_, 0.3 * unitsPerMetre_, palette::leaf},
            attempt.settleProgress());
}

} // namespace curio::games::parking
