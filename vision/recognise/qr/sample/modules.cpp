#include "vision/recognise/qr/sample/modules.h"

#include "vision/recognise/qr/layout.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace curio::vision::qr {

namespace {

/// Where ink and paper differ by less than this, modules come out near 0, and so count as unreliable.
float minContrastOf(const cv::Mat1f& samples)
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

cv::Mat1f sampleModules(const InkSampler& sampler, const Grid& grid)
{
    // Four points average out noise and moire. In a small module they would only take in its neighbours.
    const AffinePatch middle = grid.patchAt(moduleCentre({grid.side / 2, grid.side / 2}));
    const float spread = std::clamp((middle.moduleSize() - 2) / 10, 0.F, 0.2F);
    const cv::Point2f falling = (middle.across + middle.down) * spread;
    const cv::Point2f rising = (middle.across - middle.down) * spread;
    cv::Mat1f samples(grid.side, grid.side);
    for (int y = 0; y < grid.side; ++y)
        for (int x = 0; x < grid.side; ++x) {
            const cv::Point2f position = grid.at(moduleCentre({x, y}));
            samples(y, x) = (sampler.at(position - falling) + sampler.at(position + falling) +
                             sampler.at(position - rising) + sampler.at(position + rising)) /
                            4;
        }
    return samples;
}

cv::Mat1f linearised(const cv::Mat1f& samples)
{
    return samples.mul(cv::abs(samples)) / (cv::mean(cv::abs(samples))[0] + 1);
}

cv::Mat1f meanAround(const cv::Mat1f& values, int window)
{
    cv::Mat1f means;
    cv::blur(values, means, {window, window});
    return means;
}

/// The plain mean would be biased towards whichever there is more of, so ink and paper are averaged
/// separately.
cv::Mat1f normalised(const cv::Mat1f& samples, int window)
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
    const float minContrast = minContrastOf(samples);
    cv::Mat1f result(samples.size());
    for (int i = 0; i < count; ++i) {
        const float ink = (inkSum(i) + tiny * mean(i)) / (inkShare(i) + tiny);
        const float paper = (mean(i) - inkSum(i) + tiny * mean(i)) / (1 - inkShare(i) + tiny);
        result(i) = (2 * samples(i) - ink - paper) / std::max(ink - paper, minContrast);
    }
    return result;
}

cv::Mat1f normalisedByExtremes(const cv::Mat1f& samples, int window)
{
    const cv::Mat1f ink = morphed(samples, cv::MORPH_CLOSE, window);
    const cv::Mat1f paper = morphed(samples, cv::MORPH_OPEN, window);
    return (2 * samples - ink - paper) / cv::max(ink - paper, minContrastOf(samples));
}

cv::Mat1f withGlareErased(const cv::Mat1f& ink, const cv::Mat1f& samples)
{
    const cv::Mat1f contrast = morphed(morphed(samples, cv::MORPH_GRADIENT, 3), cv::MORPH_ERODE, 3);
    return ink.mul(meanAround(cv::min(contrast / cv::mean(contrast)[0], 1), 3));
}

cv::Mat1f sharpened(const cv::Mat1f& ink)
{
    constexpr float crosstalk = 0.18F;
    cv::Mat1f sharp;
    cv::filter2D(ink, sharp, -1,
                 cv::Matx33f(0, -crosstalk, 0, -crosstalk, 1 + 2 * crosstalk, -crosstalk, 0, -crosstalk, 0));
    return sharp;
}

} // namespace curio::vision::qr
