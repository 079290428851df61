// From matching features to a homography.
#pragma once

#include "vision/recognise/picture/features.h"
#include "vision/recognise/picture/homography.h"

namespace curio::vision::picture {

/// Descriptors further apart than this do not match.
constexpr int maxMatchDistance = 2500;

struct Match {
    Keypoint reference;
    Keypoint frame;
    float weight = 0;
};

/// Matches that roughly agree on a position, a size and a turn.
struct Cluster {
    std::vector<Match> matches; ///< the first is the one that the others agree with
    float weight = 0;
};

/// Nothing unless at least three agree.
std::optional<Cluster> largestCluster(std::vector<Match> matches);

struct Pose {
    Homography homography;
    float support = 0; ///< the features that match in their places, each counting up to 1 by its likeness
};

/// Fits the cluster, and then all the features that lie where that fit expects them. `size` is the
/// reference's.
std::optional<Pose> poseOf(const Cluster& cluster, const Features& reference, const Features& frame,
                           cv::Size size);

} // namespace curio::vision::picture
