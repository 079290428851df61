// For video: where codes have recently been, and the mean over several frames of one that does not decode.
#pragma once

#include "vision/recognise/qr/attempt.h"

namespace curio::vision::qr {

struct RecentCode {
    FinderTriple triple;
    Outline outline;
    cv::Mat1f mean; ///< of its samples since it was last decoded
    int frames = 0; ///< how many frames are in that mean
    int missed = 0; ///< frames since it was seen
};

class FrameHistory {
public:
    const std::vector<RecentCode>& codes() const { return codes_; }

    /// Takes one frame's attempts, and sets the text of those that decode once averaged with earlier frames.
    void update(std::span<Attempt> attempts, WorkBudget& budget);

private:
    std::vector<RecentCode> codes_;
};

} // namespace curio::vision::qr
