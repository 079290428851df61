#pragma once

#include "vision/ball/detect/blobs.h"
#include "vision/ball/track/scoring.h"

namespace curio::vision {

/// The best candidate so far. It is true if that scores enough to be the ball.
struct BestCandidate {
    Candidate candidate;
    double score = 0;

    explicit operator bool() const { return score >= minScore; }
};

/// The search of one picture: it chooses where to fit shapes, and keeps the best.
class Search {
public:
    /// Nothing is detected at `taken`.
    Search(const Picture& picture, const ColourModel& model, const BackgroundModel& background,
           const TrackHistory& history, const std::optional<Circle>& taken);

    void tryPrediction(const Prediction& predicted);

    /// Whether the ball scores so well at its predicted position that no other need be tried.
    bool isCertain() const;

    /// Tries the strongest blobs of the background model, which must just have measured this picture. Work
    /// too slow for one frame is spread over several, by `searchIndex`.
    void tryBlobs(BlobDetector& blobDetector, unsigned searchIndex);

    /// The best that continues the track.
    const BestCandidate& tracked() const { return tracked_; }

    /// The best without regard to the track.
    const BestCandidate& detected() const { return detected_; }

private:
    Candidate candidateAt(const Guess& guess, YuvColour colour) const;
    void tryAsTracked(CameraPoint centre, bool mustBeRound);
    void tryAsDetected(const Circle& circle);
    void probeAroundPrediction();
    void probeInside(const Circle& area, unsigned searchIndex);

    const Picture& picture_;
    const ColourModel& model_;
    const BackgroundModel& background_;
    const TrackHistory& history_;
    std::optional<Circle> taken_;
    std::optional<Prediction> predicted_;
    BestCandidate tracked_;
    BestCandidate detected_;
};

} // namespace curio::vision
