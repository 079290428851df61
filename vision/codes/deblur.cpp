// Samples are taken to be light x (blur * modules). Each of the three is fitted in turn with the other two
// held. That modules lie between paper and ink, and mostly at one or the other, restores what a linear filter
// cannot.
#include "vision/codes/deblur.h"

#include "vision/codes/layout.h"
#include "vision/codes/samples.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <utility>

namespace curio::vision::qr {

namespace {

constexpr int blurReach = 2;
constexpr int blurSide = 2 * blurReach + 1;
constexpr int blurTaps = blurSide * blurSide;
using Blur = cv::Matx<float, blurSide, blurSide>;

cv::Mat1f withMargin(const cv::Mat1f& values, float margin)
{
    cv::Mat1f wide;
    cv::copyMakeBorder(values, wide, blurReach, blurReach, blurReach, blurReach, cv::BORDER_CONSTANT, margin);
    return wide;
}

cv::Mat1f blurredBy(const cv::Mat1f& modules, const Blur& blur)
{
    cv::Mat1f blurred;
    cv::filter2D(withMargin(modules, -1), blurred, -1, blur);
    return blurred(cv::Rect({blurReach, blurReach}, modules.size())).clone();
}

/// The samples without the brightness and contrast that, in each neighbourhood, best turn `expected` into
/// them.
cv::Mat1f withoutLight(const cv::Mat1f& samples, const cv::Mat1f& expected)
{
    constexpr int window = 9;
    const cv::Mat1f seenMean = meanAround(samples, window);
    const cv::Mat1f expectedMean = meanAround(expected, window);
    const cv::Mat1f products = meanAround(samples.mul(expected), window);
    const cv::Mat1f squares = meanAround(expected.mul(expected), window);
    cv::Mat1f level(samples.size());
    for (int i = 0; i < static_cast<int>(samples.total()); ++i) {
        const float contrast = (products(i) - seenMean(i) * expectedMean(i)) /
                               std::max(squares(i) - expectedMean(i) * expectedMean(i), 0.01F);
        level(i) = expectedMean(i) + (samples(i) - seenMean(i)) / std::max(contrast, 1.F);
    }
    return level;
}

Blur fitBlur(const cv::Mat1f& seen, const cv::Mat1f& modules, const cv::Mat1f& fixed, float trustInData)
{
    constexpr int enoughRows = 40;
    const cv::Mat1f wide = withMargin(modules, -1);
    const cv::Mat1f known = meanAround(cv::abs(fixed), 3);
    auto normal = cv::Matx<float, blurTaps, blurTaps>::eye();
    cv::Vec<float, blurTaps> sums;
    for (int y = 0; y < seen.rows; y += 1 + seen.rows / enoughRows)
        for (int x = 0; x < seen.cols; ++x) {
            const float weight = known(y, x) > 0.9F ? 1 : trustInData;
            cv::Vec<float, blurTaps> around;
            for (int row = 0; row < blurSide; ++row)
                std::copy_n(&wide(y + row, x), blurSide, &around[row * blurSide]);
            for (int i = 0; i < blurTaps; ++i)
                for (int j = 0; j < blurTaps; ++j)
                    normal(i, j) += weight * around[i] * around[j];
            sums += around * (weight * seen(y, x));
        }
    return normal.solve(sums, cv::DECOMP_CHOLESKY).reshape<blurSide, blurSide>();
}

/// Moves each free module to what best explains the samples round it, and `push` of the way further from
/// grey.
void fitModules(const cv::Mat1f& seen, const Blur& blur, const cv::Mat1f& fixed, float push,
                cv::Mat1f& modules)
{
    constexpr int sweeps = 4;
    const float energy = blur.dot(blur) + 1e-6F;
    cv::Mat1f misfit = withMargin(seen - blurredBy(modules, blur), 0);
    const auto forReached = [&](int x, int y, auto use) {
        for (int row = 0; row < blurSide; ++row)
            for (int column = 0; column < blurSide; ++column)
                use(misfit(y + row, x + column), blur(blurSide - 1 - row, blurSide - 1 - column));
    };
    for (int sweep = 0; sweep < sweeps; ++sweep)
        for (int y = 0; y < seen.rows; ++y)
            for (int x = 0; x < seen.cols; ++x) {
                if (fixed(y, x) != 0)
                    continue;
                float pull = 0;
                forReached(x, y, [&pull](float miss, float tap) { pull += miss * tap; });
                const float better = std::clamp((modules(y, x) + pull / energy) * (1 + push), -1.F, 1.F);
                if (const float change = better - std::exchange(modules(y, x), better); change != 0)
                    forReached(x, y, [change](float& miss, float tap) { miss -= change * tap; });
            }
}

/// Fitted modules are nearly all at -1 or 1. What is still unexplained round each tells how far to trust it.
cv::Mat1f withDoubts(const cv::Mat1f& seen, const Blur& blur, const cv::Mat1f& modules)
{
    constexpr float trustInFit = 0.7F;
    Blur reversed;
    cv::flip(blur, reversed, -1);
    cv::Mat1f pull;
    cv::filter2D(seen - blurredBy(modules, blur), pull, -1, reversed, {-1, -1}, 0, cv::BORDER_CONSTANT);
    return modules * trustInFit + pull / (blur.dot(blur) + 1e-6F);
}

} // namespace

cv::Mat1f deblurred(const cv::Mat1f& samples)
{
    constexpr int rounds = 6;
    const cv::Mat1f fixed = fixedModules(versionOf(samples.cols));
    cv::Mat1f seen = levelled(samples, 11);
    cv::Mat1f modules = sharpened(seen);
    for (int i = 0; i < static_cast<int>(modules.total()); ++i)
        modules(i) = fixed(i) != 0 ? fixed(i) : std::clamp(modules(i), -1.F, 1.F);

    for (int round = 0; round < rounds; ++round) {
        const float progress = static_cast<float>(round) / (rounds - 1);
        const Blur blur = fitBlur(seen, modules, fixed, std::lerp(0.05F, 1.F, progress));
        seen = withoutLight(samples, blurredBy(modules, blur));
        fitModules(seen, blur, fixed, std::lerp(0.05F, 0.3F, progress), modules);
    }
    return withDoubts(seen, fitBlur(seen, modules, fixed, 1), modules);
}

} // namespace curio::vision::qr
