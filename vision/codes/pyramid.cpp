#include "vision/codes/pyramid.h"

#include <opencv2/imgproc.hpp>

namespace curio::vision::qr {

Pyramid::Pyramid(const cv::Mat1b& picture) : levels_{picture}
{
    while (std::min(levels_.back().cols, levels_.back().rows) >= 4 * minSide) {
        cv::Mat1b half;
        cv::pyrDown(levels_.back(), half);
        levels_.push_back(std::move(half));
    }
}

InkView Pyramid::viewFor(float pitch, Polarity polarity) const
{
    constexpr float minPitch = 2.8F;

    int index = 0;
    float scale = 1;
    for (; index + 1 < height() && pitch * scale / 2 >= minPitch; ++index)
        scale /= 2;
    return {levels_[index], scale, polarity};
}

} // namespace curio::vision::qr
