// Scores a shape as the ball. Each score is a product of soft thresholds, from 0 to 1.
#pragma once

#include "vision/ball/detect/surface.h"
#include "vision/ball/track/smoothing.h"

namespace curio::vision {

/// A shape, and the background model's measures at its position.
struct Candidate {
    Shape shape;
    double background = 0; ///< see BackgroundModel::backgroundIn
    double novelty = 0;    ///< see BackgroundModel::noveltyIn
    Surface surface{};     ///< measured only if the candidate might otherwise be the ball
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

/// By how much its outline is better (above 0) or worse than a ball's must be, as a share of the rim.
double ballEvidence(const Candidate& candidate);

/// Whether so much of its rim shows that its surface does not matter.
bool isCertainlyRound(const Shape& shape);

/// Whether it is crossed by dark lines, and is only a stronger shade of its surroundings.
bool isLikeMouth(const Candidate& candidate);

/// Whether it has an even surface, and stands out from what is round it on most sides.
bool isPlainAndIsolated(const Candidate& candidate);

/// From 0 to 1: how clean a view of a ball this is, and so how much weight it gets in updates.
double qualityOf(const Shape& shape);

} // namespace curio::vision
