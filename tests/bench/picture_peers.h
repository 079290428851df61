#pragma once

#include "tests/bench/tally.h"
#include "vision/recognise/targets.h"

namespace curio::bench {

enum class PeerFeatures { Orb, Sift };

/// The usual recipe: 500 features for a 400 px reference and 1,000 for a frame, votes through FLANN, the best
/// three matched again, and a convex homography with 15 inliers.
Contender picturePeer(PeerFeatures features, const vision::Targets& targets);

} // namespace curio::bench
