#pragma once

#include "vision/ball/detect/background_model.h"
#include "vision/ball/track/smoothing.h"

#include <span>
#include <vector>

namespace curio::vision {

/// A region with more of the ball's colour than its surroundings. Its shape is not yet known.
struct Blob {
    Circle circle;
    double strength = 0;
};

/// Finds the few strongest blobs, of any size, with a centre-surround box filter.
class BlobDetector {
public:
    explicit BlobDetector(const BackgroundModel& background);

    /// The strongest first, favouring any that matches the prediction. Valid until the next call.
    std::span<const Blob> find(const BackgroundModel& background, const std::optional<Prediction>& predicted);

private:
    void integrate(const cv::Mat1b& saliency);
    void scan(const BackgroundModel& background, int side, const std::optional<Prediction>& predicted);
    double weakestKept() const;
    void insert(const Blob& blob);

    cv::Mat1i sums_; ///< an integral image
    std::vector<Blob> best_;
};

} // namespace curio::vision
