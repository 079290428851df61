#pragma once

#include "vision/ball/room.h"
#include "vision/ball/track/smoothing.h"

#include <span>
#include <vector>

namespace curio::vision {

/// A patch with more of the ball's colour than its surroundings. Its shape is not yet known.
struct Blob {
    Circle circle;
    double strength = 0;
};

/// Finds the few patches of a room, of any size, that deserve a close look.
class BlobFinder {
public:
    explicit BlobFinder(const Room& room);

    /// The strongest first, favouring any that is as expected. Valid until the next call.
    std::span<const Blob> find(const Room& room, const std::optional<Expectation>& expected);

private:
    void sumUp(const cv::Mat1b& interest);
    void scan(const Room& room, int side, const std::optional<Expectation>& expected);
    double weakestKept() const;
    void offer(const Blob& blob);

    cv::Mat1i sums_; ///< an integral image
    std::vector<Blob> best_;
};

} // namespace curio::vision
