#include "vision/recognise/qr/sample/version.h"

#include "vision/recognise/qr/correlation.h"
#include "vision/recognise/qr/layout.h"
#include "vision/recognise/qr/sample/grid.h"

#include <algorithm>
#include <numbers>

namespace curio::vision::qr {

namespace {

/// One for each pair of finder patterns along a side. On a mug, only the straight side's is right.
std::vector<float> measuredSpans(const FinderTriple& triple)
{
    const auto& [corner, right, below] = triple.finders;
    if (!corner)
        return {spanBetween(*right, *below) / std::numbers::sqrt2_v<float>};
    std::vector<float> spans;
    for (const std::optional<FinderPattern>& other : {right, below})
        if (other)
            spans.push_back(spanBetween(*corner, *other));
    return spans;
}

float timingScore(const InkSampler& sampler, const FinderTriple& triple, int side)
{
    const Grid grid = Grid::fit(correspondencesOf(triple, side), side);
    std::array<Correlation, 2> lines;
    for (const bool flip : {false, true}) {
        float previous = 0;
        for (int i = 7; i < side - 7; ++i) {
            const cv::Point module(i, timingLine);
            const float ink = sampler.at(grid.at(moduleCentre(flip ? mirrored(module) : module)));
            if (i > 7)
                lines[flip ? 1 : 0].add(ink - previous, i % 2 == 0 ? 1 : -1);
            previous = ink;
        }
    }
    const float a = lines[0].value();
    const float b = lines[1].value();
    return std::lerp(std::max(a, b), std::min(a, b), 0.25F);
}

/// Only correlation above chance counts, so that versions with version information gain nothing over the
/// others.
float versionInformationScore(const InkSampler& sampler, const FinderTriple& triple, int version)
{
    if (version < firstEncodedVersion)
        return 0;
    const int side = sideOf(version);
    std::array<Correlation, 2> copies;
    for (int bit = 0; bit < versionBits; ++bit) {
        const float ink = inkOfBit(versionWord(version), bit);
        copies[0].add(triple.inkNearFinder(sampler, versionModule(bit, side), side), ink);
        copies[1].add(triple.inkNearFinder(sampler, mirrored(versionModule(bit, side)), side), ink);
    }
    constexpr float chance = 0.45F;
    return std::max(copies[0].value() - chance, 0.F) + std::max(copies[1].value() - chance, 0.F);
}

} // namespace

std::vector<int> likelyVersions(const InkSampler& sampler, const FinderTriple& triple, WorkBudget& budget)
{
    constexpr float maxSpanError = 0.25F;
    constexpr float maxScoreGap = 0.45F;
    constexpr std::size_t maxVersions = 3;
    constexpr Work scoreWork = 6'000;
    const std::vector<float> spans = measuredSpans(triple);
    std::vector<std::pair<float, int>> scored;
    for (int version = 1; version <= maxVersion; ++version) {
        const int side = sideOf(version);
        float error = 1;
        for (const float span : spans)
            error = std::min(error, std::abs(std::log(span / (side - 7))));
        if (error >= maxSpanError)
            continue;
        if (!budget.trySpend(scoreWork))
            return {};
        scored.emplace_back(timingScore(sampler, triple, side) +
                                2 * versionInformationScore(sampler, triple, version) - 3 * error,
                            version);
    }
    std::ranges::sort(scored, std::greater());
    std::vector<int> versions;
    for (const auto& [score, version] : scored)
        if (versions.size() < maxVersions && score > scored.front().first - maxScoreGap)
            versions.push_back(version);
    return versions;
}

} // namespace curio::vision::qr
