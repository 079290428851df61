#pragma once

#include "vision/ball/rays.h"

namespace curio::vision {

/// A circle, with its centre measured from where the rays start, and how well their edges bear it out.
struct CircleFit {
    Circle circle;
    PerRay<bool> onRim{};  ///< the ray has an edge on the circle, and the edge runs along it
    PerRay<bool> runsOn{}; ///< the colour goes on well outside the circle
};

struct FitHints {
    double radius = 0;       ///< pixels
    double radiusSpread = 0; ///< how far off that may be, as a share of it
    double blur = 0;         ///< pixels by which motion may have moved an edge
};

/// The circle that most edges lie on. Edges inside it cost nothing, as they may be fingers.
CircleFit fitCircle(const RayEdges& edges, const FitHints& hints);

} // namespace curio::vision
