// Blind deconvolution. The model is samples = illumination x (blur * modules), and each of the three is
// fitted in turn with the other two fixed. Constraining modules to lie between paper and ink, and mostly at
// one or the other, restores what a linear filter cannot.
#include "vision/recognise/qr/sample/deblur.h"

#include "vision/recognise/qr/layout.h"
#include "vision/recognise/qr/sample/modules.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <utility>

namespace curio::vision::qr {

namespace {

constexpr int blurRadius = 2;
constexpr int blurSide = 2 * blurRadius + 1;
constexpr int blurTaps = blurSide * blurSide;
using Kernel = cv::Matx<float, blurSide, blurSide>;

cv::Mat1f withMargin(const cv::Mat1f& values, float margin)
{
    cv::Mat1f padded;
    cv::copyMakeBorder(values, padded, blurRadius, blurRadius, blurRadius, blurRadius, cv::BORDER_CONSTANT,
                       margin);
    return padded;
}

cv::Mat1f blurredBy(const cv::Mat1f& modules, const Kernel& blur)
{
    cv::Mat1f blurred;
    cv::filter2D(withMargin(modules, -1), blurred, -1, blur);
    return blurred(cv::Rect({blurRadius, blurRadius}, modules.size())).clone();
}

/// The samples without the brightness and contrast that, in each neighbourhood, best turn `expected` into
/// them.
cv::Mat1f withoutIllumination(const cv::Mat1f& samples, const cv::Mat1f& expected)
{
    constexpr int window = 9;
    const cv::Mat1f observedMean = meanAround(samples, window);
    const cv::Mat1f expectedMean = meanAround(expected, window);
    const cv::Mat1f products = meanAround(samples.mul(expected), window);
    const cv::Mat1f squares = meanAround(expected.mul(expected), window);
    cv::Mat1f corrected(samples.size());
    for (int i = 0; i < static_cast<int>(samples.total()); ++i) {
        const float contrast = (products(i) - observedMean(i) * expectedMean(i)) /
                               std::max(squares(i) - expectedMean(i) * expectedMean(i), 0.01F);
        corrected(i) = expectedMean(i) + (samples(i) - observedMean(i)) / std::max(contrast, 1.F);
    }
    return corrected;
}

Kernel fitBlur(const cv::Mat1f& observed, const cv::Mat1f& modules, const cv::Mat1f& fixed, float dataWeight)
{
    constexpr int maxRows = 40;
    const cv::Mat1f padded = withMargin(modules, -1);
    const cv::Mat1f known = meanAround(cv::abs(fixed), 3);
    auto normal = cv::Matx<float, blurTaps, blurTaps>::eye();
    cv::Vec<float, blurTaps> sums;
    for (int y = 0; y < observed.rows; y += 1 + observed.rows / maxRows)
        for (int x = 0; x < observed.cols; ++x) {
            const float weight = known(y, x) > 0.9F ? 1 : dataWeight;
            cv::Vec<float, blurTaps> neighbours;
            for (int row = 0; row < blurSide; ++row)
                std::copy_n(&padded(y + row, x), blurSide, &neighbours[row * blurSide]);
            for (int i = 0; i < blurTaps; ++i)
                for (int j = 0; j < blurTaps; ++j)
                    normal(i, j) += weight * neighbours[i] * neighbours[j];
            sums += neighbours * (weight * observed(y, x));
        }
    return normal.solve(sums, cv::DECOMP_CHOLESKY).reshape<blurSide, blurSide>();
}

/// Moves each data module to what best explains the samples round it, and `push` of the way further from
/// grey.
void fitModules(const cv::Mat1f& observed, const Kernel& blur, const cv::Mat1f& fixed, float push,
                cv::Mat1f& modules)
{
    constexpr int sweeps = 4;
    const float energy = blur.dot(blur) + 1e-6F;
    cv::Mat1f residuals = withMargin(observed - blurredBy(modules, blur), 0);
    const auto forEachTap = [&](int x, int y, auto use) {
        for (int row = 0; row < blurSide; ++row)
            for (int column = 0; column < blurSide; ++column)
                use(residuals(y + row, x + column), blur(blurSide - 1 - row, blurSide - 1 - column));
    };
    for (int sweep = 0; sweep < sweeps; ++sweep)
        for (int y = 0; y < observed.rows; ++y)
            for (int x = 0; x < observed.cols; ++x) {
                if (fixed(y, x) != 0)
                    continue;
                float gradient = 0;
                forEachTap(x, y, [&gradient](float residual, float tap) { gradient += residual * tap; });
                const float updated = std::clamp((modules(y, x) + gradient / energy) * (1 + push), -1.F, 1.F);
                if (const float change = updated - std::exchange(modules(y, x), updated); change != 0)
                    forEachTap(x, y, [change](float& residual, float tap) { residual -= change * tap; });
            }
}

/// Fitted modules are nearly all at -1 or 1. The residual round each shows how reliable it is.
cv::Mat1f withConfidence(const cv::Mat1f& observed, const Kernel& blur, const cv::Mat1f& modules)
{
    constexpr float fitWeight = 0.7F;
    Kernel reversed;
    cv::flip(blur, reversed, -1);
    cv::Mat1f gradient;
    cv::filter2D(observed - blurredBy(modules, blur), gradient, -1, reversed, {-1, -1}, 0,
                 cv::BORDER_CONSTANT);
    return modules * fitWeight + gradient / (blur.dot(blur) + 1e-6F);
}

} // namespace

cv::Mat1f deblurred(const cv::Mat1f& samples)
{
    constexpr int iterations = 6;
    const cv::Mat1f fixed = functionPatterns(versionOf(samples.cols));
    cv::Mat1f observed = normalised(samples, 11);
    cv::Mat1f modules = sharpened(observed);
    for (int i = 0; i < static_cast<int>(modules.total()); ++i)
        modules(i) = fixed(i) != 0 ? fixed(i) : std::clamp(modules(i), -1.F, 1.F);

    for (int iteration = 0; iteration < iterations; ++iteration) {
        const float progress = static_cast<float>(iteration) / (iterations - 1);
        const Kernel blur = fitBlur(observed, modules, fixed, std::lerp(0.05F, 1.F, progress));
        observed = withoutIllumination(samples, blurredBy(modules, blur));
        fitModules(observed, blur, fixed, std::lerp(0.05F, 0.3F, progress), modules);
    }
    return withConfidence(observed, fitBlur(observed, modules, fixed, 1), modules);
}

} // namespace curio::vision::qr
