#include "games/drive/lens.h"

#include "ui/easing.h"

namespace curio::games::drive {

namespace {

constexpr double nearestDepth = 0.3;
constexpr double clearAir = 50; // metres before the haze begins
constexpr double layerLead = 0.012;
constexpr Spot sun{-0.42, -0.32, 0.85};
constexpr Colour zenith = rgb(0x4aa8f0);
constexpr Colour haze = rgb(0xdff0fa);

Colour lit(Colour colour, Spot normal)
{
    const double light = dot(normal, sun);
    return light > 0.8 ? palette::lighter(colour, light - 0.8)
                       : palette::darker(colour, 0.3 * std::min(1.2, 0.8 - light));
}

} // namespace

Lens::Lens(const Rect& area, const Viewpoint& from)
    : area_(area),
      eye_(from.eye),
      forward_(normalised(from.target - from.eye)),
      right_(normalised(cross(from.up, forward_))),
      up_(cross(forward_, right_)),
      focalLength_(0.72 * std::sqrt(area.width * area.height))
{}

/// x to the right, y ahead.
Spot Lens::inView(Spot spot) const
{
    const Spot offset = spot - eye_;
    return {dot(offset, right_), dot(offset, forward_), dot(offset, up_)};
}

bool Lens::sees(Spot spot, double radius) const
{
    const Spot seen = inView(spot);
    const double reach = (seen.y + radius) / focalLength_ / 2;
    return reach > 0 && dot(seen, seen) < sight * sight && std::abs(seen.x) - radius < reach * area_.width &&
           std::abs(seen.up) - radius < reach * area_.height;
}

Triangle::Corner Lens::project(Spot seen, Layer layer) const
{
    const double nearness = 1 / seen.y;
    return {area_.centre() + Point{seen.x, -seen.up} * (focalLength_ * nearness),
            nearness * (1 + layerLead * static_cast<int>(layer))};
}

void Lens::face(std::initializer_list<Spot> corners, Colour colour, Layer layer)
{
    const std::span<const Spot> spots(corners.begin(), corners.size());
    std::array<Triangle::Corner, 6> kept;
    std::size_t count = 0;
    Spot from = inView(spots.back());
    for (const Spot spot : spots) { // what is behind the lens is cut off
        const Spot to = inView(spot);
        if ((from.y < nearestDepth) != (to.y < nearestDepth))
            kept[count++] = project(from + (to - from) * ((nearestDepth - from.y) / (to.y - from.y)), layer);
        if (to.y >= nearestDepth)
            kept[count++] = project(to, layer);
        from = to;
    }

    const Spot offset = spots[0] - eye_;
    const Spot normal = normalised(cross(spots[1] - spots[0], spots[2] - spots[0]));
    const double distant =
        std::clamp((std::sqrt(dot(offset, offset)) - clearAir) / (sight - clearAir), 0.0, 1.0);
    colour = mix(lit(colour, dot(normal, offset) > 0 ? normal * -1 : normal), haze, easeInOut(distant));
    for (std::size_t corner = 2; corner < count; ++corner)
        triangles_.push_back({{kept[0], kept[corner - 1], kept[corner]}, colour});
}

Scenery Lens::finish()
{
    const double level = std::max(0.05, std::hypot(forward_.x, forward_.y));
    return {.rect = area_,
            .zenith = zenith,
            .haze = haze,
            .horizon = area_.centre().y + focalLength_ * (forward_.up / level - 0.04),
            .triangles = std::make_shared<const std::vector<Triangle>>(std::move(triangles_))};
}

} // namespace curio::games::drive
