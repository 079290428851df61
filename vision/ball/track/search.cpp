#include "vision/ball/track/search.h"

#include <numbers>

namespace curio::vision {

namespace {

constexpr double certainScore = 0.6;

/// A ball's size changes little from one frame to the next.
constexpr double trackedRadiusSpread = 0.12;

CameraPoint unitVector(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

} // namespace

Search::Search(const Picture& picture, const ColourModel& model, const BackgroundModel& background,
               const TrackHistory& history, const std::optional<Circle>& taken)
    : picture_(picture), model_(model), background_(background), history_(history), taken_(taken)
{}

bool Search::isCertain() const
{
    return tracked_.score >= certainScore;
}

void Search::tryPrediction(const Prediction& predicted)
{
    predicted_ = predicted;
    tryAsTracked(predicted.circle.centre, false);
}

void Search::tryBlobs(BlobDetector& blobDetector, unsigned searchIndex)
{
    const auto blobs = blobDetector.find(background_, isCertain() ? std::nullopt : predicted_);
    for (const Blob& blob : blobs)
        if (predicted_ && !isCertain() && predicted_->match(blob.circle) > 0.1)
            tryAsTracked(blob.circle.centre, false);
    if (predicted_ && !isCertain())
        probeAroundPrediction();

    const Circle& trackedCircle = tracked_.candidate.shape.circle;
    for (const Blob& blob : blobs) {
        const bool isTracked =
            isCertain() && distance(blob.circle.centre, trackedCircle.centre) < trackedCircle.radius;
        const bool isBackground =
            history_.isForeground && background_.backgroundIn(blob.circle, picture_, model_) > 0.8;
        if (!isTracked && !isBackground)
            tryAsDetected(blob.circle);
    }
    if (!isCertain() && !detected_ && !blobs.empty())
        probeInside(std::ranges::max(blobs, {}, [](const Blob& blob) { return blob.circle.radius; }).circle,
                    searchIndex);
}

Candidate Search::candidateAt(const Guess& guess, YuvColour colour) const
{
    const Shape shape = fitShape(picture_, guess, colour);
    return {shape, background_.backgroundIn(shape.circle, picture_, model_)};
}

void Search::tryAsTracked(CameraPoint centre, bool mustBeRound)
{
    const Circle circle{centre, predicted_->circle.radius};
    const YuvColour colour = ballColourIn(picture_, circle, model_);
    if (model_.matchRecent(colour, 1) < minScore)
        return;
    const Candidate candidate =
        candidateAt({circle, trackedRadiusSpread, predicted_->travel, mustBeRound}, colour);
    if (const double score = trackingScore(candidate, *predicted_, model_); score > tracked_.score)
        tracked_ = {candidate, score};
}

void Search::tryAsDetected(const Circle& circle)
{
    const YuvColour colour = ballColourIn(picture_, circle, model_);
    if (model_.matchInAnyLight(colour) < minScore)
        return;
    Candidate candidate = candidateAt({.circle = circle, .mustBeRound = true}, colour);
    if (taken_ && isSameBall(*taken_, candidate.shape.circle))
        return;
    candidate.novelty = background_.noveltyIn(candidate.shape.circle);
    if (detectionScore(candidate, history_, model_) < std::max(detected_.score, minScore))
        return;
    candidate.surface = surfaceOf(picture_, candidate.shape);
    if (const double score = detectionScore(candidate, history_, model_); score > detected_.score)
        detected_ = {candidate, score};
}

/// In front of a top of its own colour a ball makes no blob, so its rim is sought at several positions.
void Search::probeAroundPrediction()
{
    constexpr int probes = 6;
    const Circle& predicted = predicted_->circle;
    if (background_.coverageIn({predicted.centre, 2 * predicted.radius}) < 0.35)
        return;
    for (int probe = 0; probe < probes && !isCertain(); ++probe)
        tryAsTracked(predicted.centre +
                         unitVector(2 * std::numbers::pi * probe / probes) * (0.65 * predicted.radius),
                     true);
}

/// The same for a ball that is lost: a few positions a frame, which in time cover the area evenly.
void Search::probeInside(const Circle& area, unsigned searchIndex)
{
    constexpr unsigned probes = 3;
    constexpr double plasticNumber = 1.324717957; // gives a low-discrepancy sequence in two dimensions
    const double radius = history_.radius.value_or(area.radius / (2 + searchIndex % 3));
    if (radius < minRadius || area.radius < 1.5 * radius || background_.coverageIn(area) < 0.35)
        return;
    for (unsigned probe = searchIndex * probes; probe != (searchIndex + 1) * probes; ++probe) {
        const double offset = 1.2 * area.radius * std::sqrt(std::fmod(probe / plasticNumber, 1));
        const double angle = 2 * std::numbers::pi * probe / (plasticNumber * plasticNumber);
        tryAsDetected({area.centre + unitVector(angle) * offset, radius});
    }
}

} // namespace curio::vision
