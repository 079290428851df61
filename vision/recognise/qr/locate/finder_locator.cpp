#include "vision/recognise/qr/locate/finder_locator.h"

#include "vision/recognise/qr/layout.h"
#include "vision/recognise/qr/locate/finder_trace.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <utility>

namespace curio::vision::qr {

namespace {

constexpr float minScore = 0.55F;
constexpr float certainScore = 0.85F;
constexpr float minModuleSize = 0.9F;

/// Enough for a sheet of 200 codes. It bounds the work on a picture made of nothing but finder patterns.
constexpr std::size_t maxFinders = 800;

constexpr Work traceWork = 3'000;
constexpr Work alignWork = 17'000;
constexpr Work templateMatchWork = 200'000;

// For the template matching. Distances are in modules.
constexpr int samplesPerModule = 2;
constexpr int minDistance = sideOf(1) - 10;
constexpr int maxDistance = sideOf(8) - 4;
constexpr int maxOffAxis = 3;
constexpr int patternRadius = 3;

/// The picture in modules, without its broad shading, from `first` to `last` modules along the patch's axis.
cv::Mat1f stripAlong(const InkSampler& sampler, const AffinePatch& axis, int first, int last)
{
    constexpr int half = (maxOffAxis + patternRadius) * samplesPerModule;
    cv::Mat1f strip(2 * half + 1, (last - first + 2 * patternRadius) * samplesPerModule + 1);
    for (int y = 0; y < strip.rows; ++y)
        for (int x = 0; x < strip.cols; ++x)
            strip(y, x) = sampler.at(axis.at(first - patternRadius + static_cast<float>(x) / samplesPerModule,
                                             static_cast<float>(y - half) / samplesPerModule));
    cv::Mat1f shading;
    cv::blur(strip, shading, {3 * samplesPerModule + 1, 3 * samplesPerModule + 1});
    return strip - shading;
}

/// The correlation of a strip with the pattern, a module apart, at each place where the pattern fits.
cv::Mat1f matchTemplate(const cv::Mat1f& strip, const cv::Mat1f& pattern)
{
    constexpr int span = 2 * patternRadius * samplesPerModule;
    cv::Mat1f products(strip.rows - span, strip.cols - span, 0.F);
    cv::Mat1f squares(products.size(), 1.F);
    float patternSquares = 1;
    for (int dy = 0; dy <= span; dy += samplesPerModule)
        for (int dx = 0; dx <= span; dx += samplesPerModule) {
            const float expected = pattern(maxOffAxis * samplesPerModule + dy, dx);
            patternSquares += expected * expected;
            for (int y = 0; y < products.rows; ++y)
                for (int x = 0; x < products.cols; ++x) {
                    const float ink = strip(y + dy, x + dx);
                    products(y, x) += ink * expected;
                    squares(y, x) += ink * ink;
                }
        }
    cv::sqrt(squares * patternSquares, squares);
    return products / squares;
}

} // namespace

std::size_t FinderLocator::scan(const ScanPass& pass, cv::Rect area)
{
    if (pass.level >= pyramid_.levelCount())
        return 0;
    const cv::Mat1b& pixels = pyramid_.level(pass.level);
    const int scale = 1 << pass.level;
    area = cv::Rect(area.tl() / scale, area.br() / scale) & cv::Rect({}, pixels.size());
    if (std::min(area.width, area.height) < Pyramid::minSide)
        return 0;

    const auto inPicture = [&](cv::Point2f position) { return (position + cv::Point2f(area.tl())) * scale; };
    const LocalContrast contrast = localContrastOf(pixels(area), pass);
    const auto [candidates, work] = scanForFinders(contrast);
    passWork_ += work;
    for (const FinderCandidate& candidate : candidates) {
        if (finders_.size() >= maxFinders || !budget_.trySpend(traceWork + std::ssize(finders_)))
            break;
        const FinderPattern* known = knownAt(inPicture(candidate.centre), candidate.polarity);
        if (known && known->score >= certainScore)
            continue;
        if (std::optional<FinderPattern> finder = traceFinder(contrast, candidate)) {
            finder->centre = inPicture(finder->centre);
            finder->across *= scale;
            finder->down *= scale;
            tryAt(*finder);
        }
    }
    return candidates.size();
}

void FinderLocator::tryAt(const FinderPattern& guess)
{
    if (!budget_.trySpend(alignWork))
        return;
    const FinderPattern finder = alignFinder(pyramid_, guess);
    if (!(finder.score >= minScore && finder.moduleSize() >= minModuleSize))
        return;
    FinderPattern* known = knownAt(finder.centre, finder.polarity);
    if (!known)
        finders_.push_back(finder);
    else if (finder.score > known->score)
        *known = finder;
}

FinderPattern* FinderLocator::knownAt(cv::Point2f position, Polarity polarity)
{
    const auto known = std::ranges::find_if(finders_, [&](const FinderPattern& finder) {
        const cv::Point2f offset = position - finder.centre;
        return offset.dot(offset) < 2 * finder.area() && finder.polarity == polarity;
    });
    return known == finders_.end() ? nullptr : &*known;
}

/// The template is the finder pattern as it appears, so it has the same blur as the others.
std::vector<FinderPattern> guessMissingFinders(const Pyramid& pyramid, const FinderPattern& finder,
                                               WorkBudget& budget)
{
    constexpr float minCorrelation = 0.5F;
    constexpr int directions = 4;
    if (!budget.trySpend(templateMatchWork))
        return {};
    const InkSampler sampler = pyramid.samplerFor(finder.moduleSize(), finder.polarity);
    std::vector<FinderPattern> guesses;
    FinderPattern axis = finder;
    for (int turn = 0; turn < directions; ++turn) {
        double best = 0;
        cv::Point position;
        cv::minMaxLoc(matchTemplate(stripAlong(sampler, axis, minDistance, maxDistance),
                                    stripAlong(sampler, axis, 0, 0)),
                      nullptr, &best, nullptr, &position);
        if (best >= minCorrelation)
            guesses.emplace_back(axis).centre =
                axis.at(minDistance + static_cast<float>(position.x) / samplesPerModule,
                        static_cast<float>(position.y) / samplesPerModule - maxOffAxis);
        axis.down = -std::exchange(axis.across, axis.down);
    }
    return guesses;
}

} // namespace curio::vision::qr
