#include "games/breakout/sweep.h"

#include <array>

namespace curio::games::breakout {

namespace {

constexpr double minSideways = 0.14; // the sine of 8 degrees from upright
constexpr double maxSideways = 0.9;  // the cosine of 26 degrees from level

void keepEarlier(std::optional<Contact>& earliest, std::optional<Contact> other)
{
    if (other && (!earliest || other->share < earliest->share))
        earliest = other;
}

/// Against the endless line through `onLine`. A ball that already overlaps it, and moves deeper, touches at
/// once.
std::optional<Contact> sweepLine(Point from, Point move, double radius, Point onLine, Point normal)
{
    const double closing = -dot(move, normal);
    const double height = dot(from - onLine, normal);
    if (closing <= 0 || height < 0 || height - radius > closing)
        return std::nullopt;
    return Contact{std::max(0.0, (height - radius) / closing), normal};
}

std::optional<Contact> sweepFace(Point from, Point move, double radius, Point start, Point end)
{
    const Point along = (end - start) / distance(start, end);
    const auto contact = sweepLine(from, move, radius, start, {along.y, -along.x});
    if (!contact)
        return std::nullopt;
    const double reached = dot(from + move * contact->share - start, along);
    return reached >= 0 && reached <= distance(start, end) ? contact : std::nullopt;
}

std::optional<Contact> sweepCorner(Point from, Point move, double radius, Point corner)
{
    const Point offset = from - corner;
    const double closing = -dot(offset, move);
    const double discriminant = closing * closing - dot(move, move) * (dot(offset, offset) - radius * radius);
    if (closing <= 0 || discriminant < 0)
        return std::nullopt;
    const double share = std::max(0.0, (closing - std::sqrt(discriminant)) / dot(move, move));
    if (share > 1)
        return std::nullopt;
    const Point away = offset + move * share;
    return Contact{share, away / length(away)};
}

} // namespace

std::optional<Contact> sweepBox(Point from, Point move, double radius, const Rect& box)
{
    const Point gap = box.nearestTo(from) - from;
    const double reach = radius + std::abs(move.x) + std::abs(move.y);
    if (dot(gap, gap) > reach * reach)
        return std::nullopt;

    const std::array corners{box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1)};
    std::optional<Contact> earliest;
    for (std::size_t i = 0; i < corners.size(); ++i)
        keepEarlier(earliest, sweepFace(from, move, radius, corners[i], corners[(i + 1) % corners.size()]));
    for (const Point corner : corners)
        keepEarlier(earliest, sweepCorner(from, move, radius, corner));
    return earliest;
}

std::optional<Contact> sweepWalls(Point from, Point move, double radius, const Rect& field)
{
    std::optional<Contact> earliest = sweepLine(from, move, radius, field.at(0, 0), {1, 0});
    keepEarlier(earliest, sweepLine(from, move, radius, field.at(1, 0), {-1, 0}));
    keepEarlier(earliest, sweepLine(from, move, radius, field.at(0, 0), {0, 1}));
    return earliest;
}

Point rebound(Point direction, Point normal)
{
    const Point mirrored = direction - normal * (2 * dot(direction, normal));
    const double sideways = std::clamp(std::abs(mirrored.x), minSideways, maxSideways);
    const Point size{sideways, std::sqrt(1 - sideways * sideways)};
    const auto signedLike = [size](Point way) {
        return Point{std::copysign(size.x, way.x), std::copysign(size.y, way.y)};
    };
    // Bending a graze off a corner could turn it back into that corner.
    return dot(signedLike(mirrored), normal) > 0 ? signedLike(mirrored) : signedLike(normal);
}

} // namespace curio::games::breakout
