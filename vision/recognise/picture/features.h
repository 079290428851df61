// Scale- and rotation-invariant features: blobs from the determinant of the Hessian, with RootSIFT
// descriptors. OpenCV's SIFT doubles the picture first and keeps its whole scale space, which at 720p is
// several times the time and most of the memory that the recogniser may use.
#pragma once

#include <opencv2/core.hpp>

#include <array>
#include <vector>

namespace curio::vision::picture {

struct Keypoint {
    cv::Point2f at;
    float scale = 0; ///< pixels, as a standard deviation
    float angle = 0; ///< radians
};

using Descriptor = std::array<std::uint8_t, 128>;

/// The L1 distance.
int distanceBetween(const Descriptor& a, const Descriptor& b);

struct Features {
    std::vector<Keypoint> keypoints;
    std::vector<Descriptor> descriptors; ///< one for each
};

/// Keeps its buffers from one picture to the next.
class FeatureExtractor {
public:
    /// The strongest features of each part of the picture, and none where `ignored` is not 0.
    Features extract(const cv::Mat1b& grey, std::size_t maxCount, const cv::Mat1b& ignored = {});

private:
    static constexpr int levelsPerOctave = 3;

    struct Blob;

    /// With a level more at each end, so that a peak has neighbours in scale.
    struct Octave {
        std::array<cv::Mat1f, levelsPerOctave + 2> blurred;
        std::array<cv::Mat1f, levelsPerOctave + 2> response;
    };

    void buildScaleSpace(const cv::Mat1b& grey);
    std::vector<Blob> findBlobs() const;

    std::vector<Octave> octaves_;
};

} // namespace curio::vision::picture
