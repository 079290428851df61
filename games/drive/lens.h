#pragma once

#include "games/vehicle/ground.h"
#include "ui/draw_list.h"

#include <span>

namespace curio::games::drive {

using namespace ui;

/// A place or a step in the world: the ground's x and y, and metres up.
struct Spot {
    double x = 0;
    double y = 0;
    double up = 0;

    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y, a.up + b.up}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y, a.up - b.up}; }
    friend constexpr Spot operator*(Spot a, double factor)
    {
        return {a.x * factor, a.y * factor, a.up * factor};
    }
    friend constexpr double dot(Spot a, Spot b) { return a.x * b.x + a.y * b.y + a.up * b.up; }
    friend constexpr Spot cross(Spot a, Spot b)
    {
        return {a.y * b.up - a.up * b.y, a.up * b.x - a.x * b.up, a.x * b.y - a.y * b.x};
    }
    friend Spot normalised(Spot a) { return a * (1 / std::sqrt(dot(a, a))); }
};

constexpr Spot lifted(driving::Metres ground, double up)
{
    return {ground.x, ground.y, up};
}

/// Where the world is seen from.
struct Viewpoint {
    Spot eye;
    Spot target;
    Spot up{0, 0, 1};
};

/// What lies on what. Each is drawn as if it were a little nearer than the one before, so that a road never
/// sinks into the hill that it lies on.
enum class Layer { Land, Grid, Road, Paint, Things };

/// Turns faces in the world into lit, hazy triangles on the stage.
class Lens {
public:
    /// Nothing is drawn beyond this many metres, where the haze is complete.
    static constexpr double sight = 230;

    Lens(const Rect& area, const Viewpoint& from);

    const Spot& eye() const { return eye_; }

    /// Whether anything within `radius` of a spot could be in the picture.
    bool sees(Spot spot, double radius) const;

    /// A flat, convex face of three or four corners, seen from either side.
    void face(std::initializer_list<Spot> corners, Colour colour, Layer layer);

    Scenery finish();

private:
    Spot inView(Spot spot) const;
    Triangle::Corner project(Spot seen, Layer layer) const;

    Rect area_;
    Spot eye_;
    Spot forward_;
    Spot right_;
    Spot up_;
    double focalLength_; ///< in stage units
    std::vector<Triangle> triangles_;
};

} // namespace curio::games::drive
