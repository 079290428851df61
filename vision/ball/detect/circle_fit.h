#pragma once

#include "vision/ball/detect/rays.h"

namespace curio::vision {

/// A circle, with its centre measured from where the rays start, and which rays support it.
struct CircleFit {
    Circle circle;
    PerRay<bool> onRim{};    ///< the ray has an edge on the circle, and the edge runs along it
    PerRay<bool> overruns{}; ///< the colour continues well outside the circle
};

struct FitPrior {
    double radius = 0;       ///< pixels
    double radiusSpread = 0; ///< how far off that may be, as a share of it
    double blur = 0;         ///< pixels by which motion may have moved an edge
};

/// Sample consensus: the circle that most edges lie on. Edges inside it cost nothing: they may be fingers.
CircleFit fitCircle(const RayEdges& edges, const FitPrior& prior);

} // namespace curio::vision
