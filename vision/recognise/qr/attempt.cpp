#include "vision/recognise/qr/attempt.h"

#include "vision/recognise/qr/correlation.h"
#include "vision/recognise/qr/decode/decoder.h"
#include "vision/recognise/qr/layout.h"
#include "vision/recognise/qr/sample/deblur.h"
#include "vision/recognise/qr/sample/modules.h"
#include "vision/recognise/qr/sample/version.h"
#include "vision/recognise/qr/sample/warp_fit.h"

#include <algorithm>
#include <functional>

namespace curio::vision::qr {

namespace {

constexpr int defaultWindow = 7;

/// A card, a mug and a T-shirt.
constexpr std::array<WarpPrior, 3> warpPriors{{{.curve = 0.003F, .crease = 0.02F},
                                               {.curve = 0.03F, .crease = 0.12F},
                                               {.curve = 0.08F, .crease = 0.4F, .cell = 3}}};

/// Samples on the right grid are far from grey, and match the function patterns between the finder patterns.
float gridScoreOf(const cv::Mat1f& ink)
{
    const cv::Mat1f fixed = functionPatterns(versionOf(ink.cols));
    Correlation patterns;
    Correlation bimodality;
    for (int y = 0; y < ink.rows; ++y)
        for (int x = 0; x < ink.cols; ++x) {
            const bool byFinder =
                std::min(x, y) < 8 && (std::max(x, y) < 8 || std::max(x, y) >= ink.cols - 8);
            if (fixed(y, x) == 0)
                bimodality.add(ink(y, x), ink(y, x) > 0 ? 1 : -1);
            else if (!byFinder)
                patterns.add(ink(y, x), fixed(y, x));
        }
    constexpr float bimodalityOfNoise = 0.8F;
    return (patterns.value() + (bimodality.value() - bimodalityOfNoise) / (1 - bimodalityOfNoise)) / 2;
}

Attempt decodeGrid(const InkSampler& sampler, const FinderTriple& triple, const Grid& grid)
{
    const cv::Mat1f samples = sampleModules(sampler, grid);
    const cv::Mat1f ink = normalised(samples, defaultWindow);
    return {triple, grid.outline(), samples, gridScoreOf(ink), decodeModules(ink)};
}

/// Pixels a module: the least and the most, over all directions.
std::pair<double, double> moduleSizeRange(const Attempt& attempt)
{
    const auto& [a, b, c, d] = attempt.outline;
    const CameraPoint across = (b - a + c - d) / (2.0 * attempt.samples.cols);
    const CameraPoint down = (d - a + c - b) / (2.0 * attempt.samples.cols);
    cv::Vec2d singularValues;
    cv::SVD::compute(cv::Matx22d(across.x, down.x, across.y, down.y), singularValues);
    return {singularValues[1], singularValues[0]};
}

/// Whether part of the code is light and uniform.
bool hasGlare(const Attempt& attempt)
{
    constexpr int window = 5;
    constexpr double minShare = 0.02;
    constexpr double maxDeviation = 0.3; // of the whole code's deviation
    const cv::Mat1f light = attempt.triple.first().polarity == Polarity::DarkOnLight
                                ? cv::Mat1f(-attempt.samples)
                                : attempt.samples;
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(light, mean, deviation);
    const cv::Mat1f localMean = meanAround(light, window);
    const cv::Mat1f localVariance = meanAround(light.mul(light), window) - localMean.mul(localMean);
    const cv::Mat1b glare =
        (localMean > mean[0]) & (localVariance < std::pow(maxDeviation * deviation[0], 2));
    return cv::countNonZero(glare) > minShare * light.total();
}

Hint hintFor(const Attempt& attempt)
{
    constexpr double minModuleSize = 2.5;
    constexpr double minTiltCosine = 0.55;
    const auto [narrow, wide] = moduleSizeRange(attempt);
    if (narrow < minTiltCosine * wide)
        return Hint::Tilt;
    if (narrow < minModuleSize)
        return Hint::Closer;
    return hasGlare(attempt) ? Hint::Tilt : Hint::HoldStill;
}

} // namespace

std::optional<std::string> decodeSamples(const cv::Mat1f& samples)
{
    constexpr float thresholdShift = 0.3F;
    const cv::Mat1f ink = normalised(samples, defaultWindow);
    const std::array<std::function<cv::Mat1f()>, 10> normalisations{
        [&] { return ink.clone(); },
        [&] { return sharpened(ink); },
        [&] { return deblurred(linearised(samples)); },
        [&] { return deblurred(samples); },
        [&] { return normalisedByExtremes(samples, 3); },
        [&] { return normalisedByExtremes(samples, 5); },
        [&] { return withGlareErased(ink, samples); },
        [&] { return normalised(samples, 15); },
        [&] { return cv::Mat1f(ink + thresholdShift); },
        [&] { return cv::Mat1f(ink - thresholdShift); }};
    for (const auto& normalise : normalisations)
        if (std::optional<std::string> text = decodeModules(normalise()))
            return text;
    return std::nullopt;
}

std::optional<Attempt> decodeTriple(const Pyramid& pyramid, const FinderTriple& triple)
{
    const InkSampler sampler = triple.sampler(pyramid);
    std::vector<Attempt> attempts;
    const auto decodes = [&](const Grid& grid) {
        return attempts.emplace_back(decodeGrid(sampler, triple, grid)).text.has_value();
    };
    for (const int version : likelyVersions(sampler, triple)) {
        if (decodes(Grid::fit(correspondencesOf(triple, sideOf(version)), sideOf(version))))
            return attempts.back();
        for (const WarpPrior prior : warpPriors)
            if (decodes(fitWarpedGrid(sampler, triple, version, prior)))
                return attempts.back();
    }
    if (attempts.empty())
        return std::nullopt;

    constexpr std::size_t maxRetries = 3;
    std::ranges::stable_sort(attempts, std::greater(), &Attempt::gridScore);
    for (Attempt& attempt : std::span(attempts).first(maxRetries)) {
        attempt.text = decodeSamples(attempt.samples);
        if (attempt.text)
            return attempt;
    }
    return attempts.front();
}

std::optional<UnreadCode> unreadCodeOf(const Attempt& attempt)
{
    constexpr float minConfidence = 1.6F;
    if (attempt.confidence() < minConfidence)
        return std::nullopt;
    return UnreadCode{attempt.outline, hintFor(attempt)};
}

} // namespace curio::vision::qr
