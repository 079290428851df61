#pragma once

#include "games/game.h"
#include "games/vehicle/pose.h"

#include <span>

namespace curio::games::drive {

/// In metres: the ground's x and y, and z up.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, double factor)
    {
        return {a.x * factor, a.y * factor, a.z * factor};
    }
    friend constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend constexpr Vec3 cross(Vec3 a, Vec3 b)
    {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
    friend Vec3 normalised(Vec3 a) { return a * (1 / std::sqrt(dot(a, a))); }
};

constexpr Vec3 atHeight(vehicle::Vec2 ground, double z)
{
    return {ground.x, ground.y, z};
}

/// A look-at transform.
struct Viewpoint {
    Vec3 eye;
    Vec3 target;
    Vec3 up{0, 0, 1};
};

/// Depth bias: each layer is drawn slightly nearer than the one before, so that a road does not z-fight with
/// the terrain under it.
enum class Layer { Land, Grid, Road, Markings, Objects };

/// Perspective projection of faces in the world to triangles on the stage, with flat shading and fog.
class Projector {
public:
    /// In metres. The fog is opaque here, and nothing beyond is drawn.
    static constexpr double farDistance = 230;

    Projector(const Rect& area, const Viewpoint& from);

    const Vec3& eye() const { return eye_; }

    /// Frustum culling: whether any of this sphere could be visible.
    bool inFrustum(Vec3 point, double radius) const;

    /// A flat, convex face of three or four corners, seen from either side.
    void addFace(std::initializer_list<Vec3> corners, Colour colour, Layer layer);

    Scenery finish();

private:
    Vec3 toViewSpace(Vec3 point) const;
    Triangle::Corner project(Vec3 inView, Layer layer) const;

    Rect area_;
    Vec3 eye_;
    Vec3 forward_;
    Vec3 right_;
    Vec3 up_;
    double focalLength_; ///< in stage units
    std::vector<Triangle> triangles_;
};

} // namespace curio::games::drive
