#pragma once

#include "vision/ball/room.h"

#include <span>
#include <vector>

namespace curio::vision {

/// A patch with more of the ball's colour than its surroundings. Its shape is not yet known.
struct Blob {
    Circle circle;
    double strength = 0;
};

/// Where the ball should be by now.
struct Expectation {
    Circle circle;
    double reach = 0; ///< pixels it may well be from there
    double smear = 0; ///< pixels it moves in a frame

    /// From 0 to 1: how well a circle's place and size agree with this.
    double agreement(const Circle& found) const;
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
    void offer(const Blob& blob);

    cv::Mat1i sums_; ///< an integral image
    std::vector<Blob> best_;
};

} // namespace curio::vision
