#pragma once

#include "games/parking/attempt.h"

namespace curio::games::parking {

/// Draws a lot from above, as large as fits an area. In a portrait area, it is rotated a quarter turn.
class LotView {
public:
    explicit LotView(const Rect& area);

    /// The asphalt, the bay and the parked cars.
    void drawLot(DrawList& list, const Lot& lot) const;

    /// The player's car, its guide lines, the marks of its hits, and a ring for settleProgress().
    void drawAttempt(DrawList& list, const Attempt& attempt, Colour car) const;

private:
    Point toStage(Vec2 point) const;
    Polygon panel(const Pose& car, std::array<double, 2> ahead, std::array<double, 2> halfWidths,
                  double rounding, Colour colour) const;
    void drawCar(DrawList& list, const Pose& car, Colour colour, double wheelAngle) const;
    void drawBay(DrawList& list, const OrientedBox& bay) const;
    void drawGuides(DrawList& list, const Attempt& attempt) const;

    bool portrait_;
    Rect asphalt_;
    double unitsPerMetre_;
};

} // namespace curio::games::parking
