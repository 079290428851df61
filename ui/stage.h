#pragma once

#include "common/geometry.h"

#include <algorithm>

namespace curio::ui {

/// In stage units, like Point.
struct Rect {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    bool operator==(const Rect&) const = default;

    static constexpr Rect around(Point centre, double width, double height)
    {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    constexpr double right() const { return left + width; }
    constexpr double bottom() const { return top + height; }
    constexpr double aspect() const { return width / height; }
    constexpr Point centre() const { return at(0.5, 0.5); }

    /// The point that lies these fractions (0 to 1) across and down.
    constexpr Point at(double across, double down) const
    {
        return {left + across * width, top + down * height};
    }

    constexpr Rect inset(double margin) const
    {
        return {left + margin, top + margin, width - 2 * margin, height - 2 * margin};
    }

    constexpr bool contains(Point point) const
    {
        return point.x >= left && point.x <= right() && point.y >= top && point.y <= bottom();
    }

    constexpr Point nearestTo(Point point) const
    {
        return {std::clamp(point.x, left, right()), std::clamp(point.y, top, bottom())};
    }

    /// The largest rectangle of this aspect ratio that fits inside, centred.
    constexpr Rect fitting(double ratio) const
    {
        const double fitted = std::min(width, height * ratio);
        return around(centre(), fitted, fitted / ratio);
    }

    /// The smallest rectangle of this aspect ratio that covers it, centred.
    constexpr Rect covering(double ratio) const
    {
        const double covered = std::max(width, height * ratio);
        return around(centre(), covered, covered / ratio);
    }
};

constexpr double stageShortSide = 720;

/// The whole screen in stage units: 1280x720 for 16:9, 960x720 for 4:3, 720x1280 in portrait.
constexpr Rect stageFor(PixelSize screen)
{
    const double unitsPerPixel = stageShortSide / std::min(screen.width, screen.height);
    return {0, 0, screen.width * unitsPerPixel, screen.height * unitsPerPixel};
}

} // namespace curio::ui
