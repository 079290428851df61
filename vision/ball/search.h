#pragma once

#include "vision/ball/blobs.h"
#include "vision/ball/verdict.h"

namespace curio::vision {

/// The best candidate so far. It is true if that is believed to be the ball.
struct Finding {
    Candidate candidate;
    double belief = 0;

    explicit operator bool() const { return belief >= minBelief; }
};

/// The search of one picture: it chooses where to look closely, and keeps the best that it sees.
class Search {
public:
    Search(const Picture& picture, const BallColour& colour, const Room& room, const Acquaintance& known);

    void lookWhereExpected(const Expectation& expected);

    /// Whether the ball is so plainly where it was expected that it need not be sought elsewhere.
    bool settled() const;

    /// Looks at the likeliest patches of the room, which has just been surveyed. Work too slow for one frame
    /// is spread over several, by `turn`.
    void lookAround(BlobFinder& finder, unsigned turn);

    /// The best that carries on from the last sighting.
    const Finding& followed() const { return followed_; }

    /// The best on its own merits.
    const Finding& newcomer() const { return newcomer_; }

private:
    Candidate candidateAt(const Guess& guess, Shade shade) const;
    void tryAsFollowed(CameraPoint centre, bool mustBeRound);
    void tryAsNewcomer(const Circle& circle);
    void probeAroundExpected();
    void probeInside(const Circle& field, unsigned turn);

    const Picture& picture_;
    const BallColour& colour_;
    const Room& room_;
    const Acquaintance& known_;
    std::optional<Expectation> expected_;
    Finding followed_;
    Finding newcomer_;
};

} // namespace curio::vision
