// Scores a shape as the ball. Each score is a product of soft thresholds, from 0 to 1.
#pragma once

#include "vision/ball/detect/shape.h"
#include "vision/ball/track/smoothing.h"

namespace curio::vision {

/// A shape, and the background model's measures at its position.
struct Candidate {
    Shape shape;
    double background = 0; ///< see BackgroundModel::backgroundIn
    double novelty = 0;    ///< see BackgroundModel::noveltyIn
};

struct TrackHistory {
    std::optional<double> radius; ///< pixels, when last seen
    bool isForeground = false;    ///< it was sampled or has moved, so nothing in the background is the ball
};

/// A candidate with a lower score is not the ball.
constexpr double minScore = 0.25;

/// For a ball seen a moment ago. Lenient about shape, since position, size and colour must also match.
double trackingScore(const Candidate& candidate, const Prediction& predicted, const ColourModel& model);

/// For a ball with no track. Strict about shape, since clothes and bags come in its colour too.
double detectionScore(const Candidate& candidate, const TrackHistory& history, const ColourModel& model);

/// From 0 to 1: how clean a view of a ball this is, and so how much weight it gets in updates.
double qualityOf(const Shape& shape);

} // namespace curio::vision
