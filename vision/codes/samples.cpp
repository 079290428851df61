#include "vision/codes/samples.h"

#include "vision/codes/layout.h"

#include <opencv2/imgproc.hpp>

namespace curio::vision::qr {

cv::Mat1f sampleModules(const InkView& view, const Grid& grid)
{
    cv::Mat1f samples(grid.side, grid.side);
    for (int y = 0; y < grid.side; ++y)
        for (int x = 0; x < grid.side; ++x)
            samples(y, x) = view.at(grid.at(middleOf({x, y})));
    return samples;
}

cv::Mat1f meanAround(const cv::Mat1f& values, int window)
{
    cv::Mat1f means;
    cv::blur(values, means, {window, window});
    return means;
}

/// The plain mean would lean towards whichever there is more of, so ink and paper are averaged apart.
cv::Mat1f levelled(const cv::Mat1f& samples, int window)
{
    const auto count = static_cast<int>(samples.total());
    const cv::Mat1f mean = meanAround(samples, window);
    cv::Mat1f isInk(samples.size());
    cv::Mat1f inkOnly(samples.size());
    for (int i = 0; i < count; ++i) {
        isInk(i) = samples(i) > mean(i) ? 1 : 0;
        inkOnly(i) = isInk(i) * samples(i);
    }
    const cv::Mat1f inkShare = meanAround(isInk, window);
    const cv::Mat1f inkSum = meanAround(inkOnly, window);

    constexpr float tiny = 0.01F;
    constexpr float leastContrast = 1; // grey levels
    cv::Mat1f level(samples.size());
    for (int i = 0; i < count; ++i) {
        const float ink = (inkSum(i) + tiny * mean(i)) / (inkShare(i) + tiny);
        const float paper = (mean(i) - inkSum(i) + tiny * mean(i)) / (1 - inkShare(i) + tiny);
        level(i) = (2 * samples(i) - ink - paper) / std::max(ink - paper, leastContrast);
    }
    return level;
}

cv::Mat1f sharpened(const cv::Mat1f& ink)
{
    constexpr float bleed = 0.18F;
    cv::Mat1f sharp;
    cv::filter2D(ink, sharp, -1, cv::Matx33f(0, -bleed, 0, -bleed, 1 + 2 * bleed, -bleed, 0, -bleed, 0));
    return sharp;
}

} // namespace curio::vision::qr
