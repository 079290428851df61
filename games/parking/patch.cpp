#include "games/parking/patch.h"

namespace curio::games::parking {

namespace {

/// Whether some side of `one` has the whole of `other` beyond it.
bool keepsOut(const Patch& one, const Patch& other)
{
    const std::array<Metres, 4> corners = other.corners();
    return std::ranges::any_of(std::array{-1.0, 1.0}, [&](double side) {
        return std::ranges::all_of(
                   corners, [&](Metres at) { return side * one.middle.aheadOf(at) > one.length / 2; }) ||
               std::ranges::all_of(corners,
                                   [&](Metres at) { return side * one.middle.asideOf(at) > one.width / 2; });
    });
}

} // namespace

std::array<Metres, 4> Patch::corners() const
{
    return {middle.place(length / 2, -width / 2), middle.place(length / 2, width / 2),
            middle.place(-length / 2, width / 2), middle.place(-length / 2, -width / 2)};
}

Metres Patch::nearestTo(Metres point) const
{
    return middle.place(std::clamp(middle.aheadOf(point), -length / 2, length / 2),
                        std::clamp(middle.asideOf(point), -width / 2, width / 2));
}

bool Patch::holds(Metres point, double margin) const
{
    return std::abs(middle.aheadOf(point)) <= length / 2 + margin &&
           std::abs(middle.asideOf(point)) <= width / 2 + margin;
}

Gap gapBetween(const Patch& one, const Patch& other)
{
    Gap gap{lotSize.x + lotSize.y, {}};
    for (const auto& [from, to] : {std::pair{&one, &other}, {&other, &one}})
        for (const Metres corner : from->corners())
            if (const double width = distance(corner, to->nearestTo(corner)); width < gap.width)
                gap = {width, corner};
    if (!keepsOut(one, other) && !keepsOut(other, one))
        gap.width = 0;
    return gap;
}

Gap gapToKerb(const Patch& patch)
{
    Gap gap{lotSize.x, {}};
    for (const Metres corner : patch.corners())
        if (const double width = std::min({corner.x, corner.y, lotSize.x - corner.x, lotSize.y - corner.y});
            width < gap.width)
            gap = {width, corner};
    gap.width = std::max(0.0, gap.width);
    return gap;
}

} // namespace curio::games::parking
