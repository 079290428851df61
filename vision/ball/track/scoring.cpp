#include "vision/ball/track/scoring.h"

#include "vision/ball/soft_threshold.h"

namespace curio::vision {

namespace {

/// From 0 to 1: how much of a ball's shape and colour is lost to motion blur.
double blurOf(const Prediction& predicted)
{
    return ramp(predicted.travel / predicted.circle.radius, 0.3, 2);
}

/// A ball in front of a poster of its own colour looks much like the poster, but never exactly.
double backgroundOf(const Candidate& candidate)
{
    return std::max(candidate.background * ramp(candidate.shape.contrast, 0.1, 0.35),
                    ramp(candidate.background, 0.75, 0.95));
}

/// From 0 to 1. The edges of fingers are patchy too, and are allowed for.
double printOf(const Candidate& candidate)
{
    return ramp(candidate.surface.patchiness - 0.5 * candidate.surface.fingerCover, 0.12, 0.22);
}

/// From 0 to 1: dark lines or print.
double textureOf(const Candidate& candidate)
{
    return std::max(ramp(candidate.surface.valleyDepth, 0.01, 0.035), printOf(candidate));
}

/// From 0 to 1. A mouth is a dark line across a patch that is only a stronger shade of its surroundings.
double mouthLikenessOf(const Candidate& candidate)
{
    return ramp(candidate.surface.valleyDepth, 0.006, 0.02) * ramp(candidate.surface.tintContrast, 0.7, 0.55);
}

/// From 0 to 1. At a few pixels across, everything is round.
double smallnessOf(const Candidate& candidate)
{
    return ramp(candidate.shape.circle.radius, 2.5 * minRadius, minRadius);
}

/// How much of its outline a sharp ball of a fair size must show.
double roundnessNeeded(const Candidate& candidate)
{
    constexpr double halfHidden = 0.4;
    // Folds and patterns give stray arcs within an area of the ball's colour.
    const double forCamouflage = 0.15 * ramp(candidate.shape.contrast, 0.45, 0.2);
    // A ball may have seams or print, but must then be the more clearly round.
    const double forSurface =
        0.2 * textureOf(candidate) + 0.1 * printOf(candidate) + 0.25 * mouthLikenessOf(candidate);
    return halfHidden + forCamouflage + forSurface;
}

/// How much less of its outline a moving ball shows.
double motionAllowance(const Candidate& candidate)
{
    // What arrived since the last frame cannot be sharp.
    const double forBlur = 0.25 * ramp(candidate.novelty, 0.4, 0.8) * ramp(candidate.shape.fill, 0.5, 0.7);
    // Little but a ball is small, isolated, and moves by its own width in a frame.
    const double forFlight = 0.2 * ramp(candidate.shape.circle.radius, 3 * minRadius, 2 * minRadius) *
                             ramp(candidate.shape.contrast, 0.45, 0.7) * ramp(candidate.novelty, 0.8, 0.95);
    return forBlur + forFlight;
}

} // namespace

double trackingScore(const Candidate& candidate, const Prediction& predicted, const ColourModel& model)
{
    const Shape& shape = candidate.shape;
    const double blur = blurOf(predicted);
    const double round = ramp(shape.roundness, 0.2, 0.7);
    const double distinct = ramp(shape.contrast, 0.1, 0.45) * (1 - candidate.background) * predicted.recency;
    const double body = std::max(round * (1 - 0.7 * backgroundOf(candidate)), distinct * (0.6 + 0.4 * round));
    const double bounded = ramp(shape.spill, 0.45 + 0.25 * blur, 0.15 + 0.2 * blur);
    const double position = predicted.recency * predicted.match(shape.circle);
    // The further from the prediction, the likelier that this was there all along.
    const double foreground = 1 - candidate.background * (1 - position);
    const double inView = ramp(shape.inView, 0.15, 0.3);
    return body * bounded * position * foreground * inView * ramp(shape.fill, 0.15, 0.4) *
           model.matchRecent(shape.colour, blur);
}

double detectionScore(const Candidate& candidate, const TrackHistory& history, const ColourModel& model)
{
    const Shape& shape = candidate.shape;
    const double radius = shape.circle.radius;
    const double needed =
        roundnessNeeded(candidate) + 0.3 * smallnessOf(candidate) - motionAllowance(candidate);
    const double round = ramp(shape.roundness - shape.spill - needed, 0, 0.35);
    const double size = ramp(radius, minRadius, 1.25 * minRadius) *
                        (history.radius ? 0.4 + 0.6 * gaussian(std::log(radius / *history.radius), 0.6) : 1);
    const double foreground = 1 - ramp(backgroundOf(candidate), 0.3, 0.8) * (history.isForeground ? 1 : 0.5);
    // A shoulder that comes in at the picture's edge shows as good an arc as a ball does.
    const double whole = ramp(shape.inView, 0.55, 0.85);
    return round * size * foreground * whole * ramp(shape.fill, 0.3, 0.55) *
           model.matchInAnyLight(shape.colour);
}

double ballEvidence(const Candidate& candidate)
{
    // A room is full of things that are roughly round, and a player's ball is not part of the room.
    const double forBackground = 0.2 * ramp(backgroundOf(candidate), 0.3, 0.8);
    // Fingers explain a gap in the rim of something that is like a ball in every other way.
    const double hidden = std::min(candidate.surface.fingerCover, 0.25) * (1 - textureOf(candidate)) *
                          ramp(candidate.shape.spill, 0.1, 0.03) *
                          ramp(candidate.surface.tintContrast, 0.65, 0.8);
    return candidate.shape.roundness + hidden - candidate.shape.spill - roundnessNeeded(candidate) -
           0.15 * smallnessOf(candidate) - forBackground;
}

bool isCertainlyRound(const Shape& shape)
{
    return shape.roundness - shape.spill >= 0.95;
}

bool isLikeMouth(const Candidate& candidate)
{
    return mouthLikenessOf(candidate) > 0.6;
}

bool isPlainAndIsolated(const Candidate& candidate)
{
    return textureOf(candidate) < 0.8 && candidate.shape.contrast > 0.6 &&
           candidate.surface.tintContrast > 0.6;
}

double qualityOf(const Shape& shape)
{
    return ramp(shape.roundness - shape.spill, 0.3, 0.8);
}

} // namespace curio::vision
