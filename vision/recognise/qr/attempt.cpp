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
constexpr std::array<WarpPrior, 3> warpPriors{{{.curve = 0.003F, .crease = 0.02F, .maxNodes = 11},
                                               {.curve = 0.03F, .crease = 0.12F, .maxNodes = 14},
                                               {.curve = 0.08F, .crease = 0.4F, .cell = 3}}};

/// The cost of a step that handles every module of a code.
struct ModuleWork {
    Work fixed = 0;
    Work perModule = 0;

    Work forSide(int side) const { return fixed + perModule * side * side; }
};

constexpr ModuleWork gridWork{60'000, 80};
constexpr ModuleWork normaliseWork{35'000, 25};
constexpr ModuleWork deblurWork{100'000, 1'200};

/// With more of a code than this outside the picture, no grid can leave few enough errors to correct.
constexpr float maxOutOfView = 0.35F;

float shareOutOfView(const Pyramid& pyramid, const Grid& grid)
{
    constexpr int pointsPerSide = 12;
    const float spacing = (grid.side - 1.F) / (pointsPerSide - 1);
    float outside = 0;
    for (int y = 0; y < pointsPerSide; ++y)
        for (int x = 0; x < pointsPerSide; ++x)
            outside += pyramid.contains(grid.at({0.5F + x * spacing, 0.5F + y * spacing})) ? 0 : 1;
    return outside / (pointsPerSide * pointsPerSide);
}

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

Attempt decodeGrid(const Pyramid& pyramid, const FinderTriple& triple, const Grid& grid)
{
    const cv::Mat1f samples = sampleModules(triple.sampler(pyramid), grid);
    const cv::Mat1f ink = normalised(samples, defaultWindow);
    return {triple,           grid.outline(),     samples,
            gridScoreOf(ink), decodeModules(ink), shareOutOfView(pyramid, grid)};
}

/// Whether a grid is worth the costliest steps: it scores above chance, and not far below the triple's best.
bool isPromising(const Attempt& attempt, std::span<const Attempt> all)
{
    constexpr float minGridScore = 0.13F;
    constexpr float maxShortfall = 0.4F;
    const float best = std::ranges::max_element(all, {}, &Attempt::gridScore)->gridScore;
    return attempt.gridScore >= std::max(minGridScore, best - maxShortfall);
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
    constexpr float minOutOfView = 0.04F;
    if (attempt.outOfView > minOutOfView)
        return Hint::MoveIntoView;
    const auto [narrow, wide] = moduleSizeRange(attempt);
    if (narrow < minTiltCosine * wide)
        return Hint::Tilt;
    if (narrow < minModuleSize)
        return Hint::Closer;
    return hasGlare(attempt) ? Hint::Tilt : Hint::HoldStill;
}

} // namespace

std::optional<std::string> decodeSamples(const cv::Mat1f& samples, WorkBudget& budget)
{
    struct Normalisation {
        ModuleWork work;
        std::function<cv::Mat1f()> apply;
    };
    constexpr float thresholdShift = 0.3F;
    if (!budget.trySpend(normaliseWork.forSide(samples.cols)))
        return std::nullopt;
    const cv::Mat1f ink = normalised(samples, defaultWindow);
    const std::array<Normalisation, 10> normalisations{
        {{normaliseWork, [&] { return ink.clone(); }},
         {normaliseWork, [&] { return sharpened(ink); }},
         {deblurWork, [&] { return deblurred(linearised(samples)); }},
         {deblurWork, [&] { return deblurred(samples); }},
         {normaliseWork, [&] { return normalisedByExtremes(samples, 3); }},
         {normaliseWork, [&] { return normalisedByExtremes(samples, 5); }},
         {normaliseWork, [&] { return withGlareErased(ink, samples); }},
         {normaliseWork, [&] { return normalised(samples, 15); }},
         {normaliseWork, [&] { return cv::Mat1f(ink + thresholdShift); }},
         {normaliseWork, [&] { return cv::Mat1f(ink - thresholdShift); }}}};
    for (const auto& [work, apply] : normalisations)
        if (budget.trySpend(work.forSide(samples.cols)))
            if (std::optional<std::string> text = decodeModules(apply()))
                return text;
    return std::nullopt;
}

std::optional<Attempt> decodeTriple(const Pyramid& pyramid, const FinderTriple& triple, WorkBudget& budget)
{
    constexpr double gridShare = 0.9; // the rest is kept for normalising
    WorkBudget forGrids(budget, gridShare);
    const InkSampler sampler = triple.sampler(pyramid);
    std::vector<Attempt> attempts;
    const auto decodes = [&](const Grid& grid) {
        return attempts.emplace_back(decodeGrid(pyramid, triple, grid)).text.has_value();
    };
    for (const int version : likelyVersions(sampler, triple, forGrids)) {
        const int side = sideOf(version);
        if (!forGrids.trySpend(gridWork.forSide(side)))
            continue;
        if (decodes(Grid::fit(correspondencesOf(triple, side), side)))
            return attempts.back();
        if (attempts.back().outOfView > maxOutOfView)
            continue;
        for (const WarpPrior& prior : warpPriors) {
            if (&prior == &warpPriors.back() && !isPromising(attempts.back(), attempts))
                break;
            if (forGrids.trySpend(warpFitWork(version, prior) + gridWork.forSide(side)) &&
                decodes(fitWarpedGrid(sampler, triple, version, prior)))
                return attempts.back();
        }
    }
    if (attempts.empty())
        return std::nullopt;

    constexpr std::size_t maxRetries = 3;
    std::ranges::stable_sort(attempts, std::greater(), &Attempt::gridScore);
    for (Attempt& attempt : std::span(attempts).first(std::min(attempts.size(), maxRetries))) {
        if (attempt.outOfView <= maxOutOfView && isPromising(attempt, attempts))
            attempt.text = decodeSamples(attempt.samples, budget);
        if (attempt.text)
            return attempt;
    }
    return attempts.front();
}

bool Attempt::isCertain() const
{
    constexpr float certainGridScore = 0.8F;
    constexpr float certainConfidence = 1.85F; // where part of the grid is missing, and cannot score
    return text || gridScore > certainGridScore ||
           (outOfView > maxOutOfView && confidence() > certainConfidence);
}

std::optional<UnreadCode> unreadCodeOf(const Attempt& attempt)
{
    constexpr float minConfidence = 1.6F;
    if (attempt.confidence() < minConfidence)
        return std::nullopt;
    return UnreadCode{attempt.outline, hintFor(attempt)};
}

} // namespace curio::vision::qr
