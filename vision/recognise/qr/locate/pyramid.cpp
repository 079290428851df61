#include "vision/recognise/qr/locate/pyramid.h"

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

InkSampler Pyramid::samplerFor(float moduleSize, Polarity polarity) const
{
    constexpr float minModuleSize = 2.8F;

    int index = 0;
    float scale = 1;
    for (; index + 1 < levelCount() && moduleSize * scale / 2 >= minModuleSize; ++index)
        scale /= 2;
    return {levels_[index], scale, polarity};
}

} // namespace curio::vision::qr
