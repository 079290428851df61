#include "vision/codes/samples.h"

#include "vision/codes/layout.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace curio::vision::qr {

namespace {

/// Where ink and paper differ by less than this, modules come out near 0, and so are not trusted.
float faintContrastOf(const cv::Mat1f& samples)
{
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(samples, mean, deviation);
    return static_cast<float>(deviation[0]) * 0.4F + 0.1F;
}

cv::Mat1f morphed(const cv::Mat1f& samples, cv::MorphTypes operation, int window)
{
    cv::Mat1f result;
    cv::morphologyEx(samples, result, operation, cv::Mat1b(window, window, 1));
    return result;
}

} // namespace

cv::Mat1f sampleModules(const InkView& view, const Grid& grid)
{
    // Four points average out noise and moire. In a small module they would only take in its neighbours.
    const Patch middle = grid.patchAt(middleOf({grid.side / 2, grid.side / 2}));
    const float spread = std::clamp((middle.pitch() - 2) / 10, 0.F, 0.2F);
    const cv::Point2f falling = (middle.across + middle.down) * spread;
    const cv::Point2f rising = (middle.across - middle.down) * spread;
    cv::Mat1f samples(grid.side, grid.side);
    for (int y = 0; y < grid.side; ++y)
        for (int x = 0; x < grid.side; ++x) {
            const cv::Point2f place = grid.at(middleOf({x, y}));
            samples(y, x) = (view.at(place - falling) + view.at(place + falling) + view.at(place - rising) +
                             view.at(place + rising)) /
                            4;
        }
    return samples;
}

cv::Mat1f asLight(const cv::Mat1f& samples)
{
    return samples.mul(cv::abs(samples)) / (cv::mean(cv::abs(samples))[0] + 1);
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
    const float minContrast = faintContrastOf(samples);
    cv::Mat1f level(samples.size());
    for (int i = 0; i < count; ++i) {
        const float ink = (inkSum(i) + tiny * mean(i)) / (inkShare(i) + tiny);
        const float paper = (mean(i) - inkSum(i) + tiny * mean(i)) / (1 - inkShare(i) + tiny);
        level(i) = (2 * samples(i) - ink - paper) / std::max(ink - paper, minContrast);
    }
    return level;
}

cv::Mat1f levelledByExtremes(const cv::Mat1f& samples, int window)
{
    const cv::Mat1f ink = morphed(samples, cv::MORPH_CLOSE, window);
    const cv::Mat1f paper = morphed(samples, cv::MORPH_OPEN, window);
    return (2 * samples - ink - paper) / cv::max(ink - paper, faintContrastOf(samples));
}

cv::Mat1f doubtingGlare(const cv::Mat1f& ink, const cv::Mat1f& samples)
{
    const cv::Mat1f contrast = morphed(morphed(samples, cv::MORPH_GRADIENT, 3), cv::MORPH_ERODE, 3);
    return ink.mul(meanAround(cv::min(contrast / cv::mean(contrast)[0], 1), 3));
}

cv::Mat1f sharpened(const cv::Mat1f& ink)
{
    constexpr float bleed = 0.18F;
    cv::Mat1f sharp;
    cv::filter2D(ink, sharp, -1, cv::Matx33f(0, -bleed, 0, -bleed, 1 + 2 * bleed, -bleed, 0, -bleed, 0));
    return sharp;
}

} // namespace curio::vision::qr
