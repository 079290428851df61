#include "games/drive/projection.h"

#include "ui/easing.h"

namespace curio::games::drive {

namespace {

constexpr double nearPlane = 0.3;
constexpr double fogStart = 50; // metres
constexpr double depthBias = 0.012;
constexpr Vec3 sunDirection{-0.42, -0.32, 0.85};
constexpr Colour zenith = rgb(0x4aa8f0);
constexpr Colour haze = rgb(0xdff0fa);

Colour shaded(Colour colour, Vec3 normal)
{
    const double light = dot(normal, sunDirection);
    return light > 0.8 ? palette::lighter(colour, light - 0.8)
                       : palette::darker(colour, 0.3 * std::min(1.2, 0.8 - light));
}

} // namespace

Projector::Projector(const Rect& area, const Viewpoint& from)
    : area_(area),
      eye_(from.eye),
      forward_(normalised(from.target - from.eye)),
      right_(normalised(cross(from.up, forward_))),
      up_(cross(forward_, right_)),
      focalLength_(0.72 * std::sqrt(area.width * area.height))
{}

/// x is to the right, y ahead and z up.
Vec3 Projector::toViewSpace(Vec3 point) const
{
    const Vec3 offset = point - eye_;
    return {dot(offset, right_), dot(offset, forward_), dot(offset, up_)};
}

bool Projector::inFrustum(Vec3 point, double radius) const
{
    const Vec3 inView = toViewSpace(point);
    const double reach = (inView.y + radius) / focalLength_ / 2;
    return reach > 0 && dot(inView, inView) < farDistance * farDistance &&
           std::abs(inView.x) - radius < reach * area_.width &&
           std::abs(inView.z) - radius < reach * area_.height;
}

Triangle::Corner Projector::project(Vec3 inView, Layer layer) const
{
    const double inverseDepth = 1 / inView.y;
    return {area_.centre() + Point{inView.x, -inView.z} * (focalLength_ * inverseDepth),
            inverseDepth * (1 + depthBias * static_cast<int>(layer))};
}

void Projector::addFace(std::initializer_list<Vec3> corners, Colour colour, Layer layer)
{
    const std::span<const Vec3> points(corners.begin(), corners.size());
    std::array<Triangle::Corner, 6> clipped;
    std::size_t count = 0;
    Vec3 from = toViewSpace(points.back());
    for (const Vec3 point : points) { // clips against the near plane
        const Vec3 to = toViewSpace(point);
        if ((from.y < nearPlane) != (to.y < nearPlane))
            clipped[count++] = project(from + (to - from) * ((nearPlane - from.y) / (to.y - from.y)), layer);
        if (to.y >= nearPlane)
            clipped[count++] = project(to, layer);
        from = to;
    }

    const Vec3 offset = points[0] - eye_;
    const Vec3 normal = normalised(cross(points[1] - points[0], points[2] - points[0]));
    const double fog =
        std::clamp((std::sqrt(dot(offset, offset)) - fogStart) / (farDistance - fogStart), 0.0, 1.0);
    colour = mix(shaded(colour, dot(normal, offset) > 0 ? normal * -1 : normal), haze, easeInOut(fog));
    for (std::size_t corner = 2; corner < count; ++corner)
        triangles_.push_back({{clipped[0], clipped[corner - 1], clipped[corner]}, colour});
}

Scenery Projector::finish()
{
    const double level = std::max(0.05, std::hypot(forward_.x, forward_.y));
    return {.rect = area_,
            .zenith = zenith,
            .haze = haze,
            .horizon = area_.centre().y + focalLength_ * (forward_.z / level - 0.04),
            .triangles = std::make_shared<const std::vector<Triangle>>(std::move(triangles_))};
}

} // namespace curio::games::drive
