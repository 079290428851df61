// What only video offers: where codes just were, and several looks at one that will not read.
#pragma once

#include "vision/codes/reading.h"

namespace curio::vision::qr {

/// A code that was lately in view.
struct Trail {
    Trio trio;
    Outline outline;
    cv::Mat1f merged; ///< the mean of its samples since it last read
    int looks = 0;    ///< how many frames are in that mean
    int missed = 0;   ///< frames since it was seen
};

class Trails {
public:
    const std::vector<Trail>& all() const { return trails_; }

    /// Takes one frame's readings, and gives a text to those that read once merged with earlier frames'.
    void follow(std::span<Reading> readings);

private:
    std::vector<Trail> trails_;
};

} // namespace curio::vision::qr
