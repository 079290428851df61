#include "vision/codes/version.h"

#include "vision/codes/correlation.h"
#include "vision/codes/grid.h"
#include "vision/codes/layout.h"

#include <algorithm>
#include <numbers>

namespace curio::vision::qr {

namespace {

/// One for each pair of finders along a side. On a mug, only the straight side's is right.
std::vector<float> measuredSpans(const Trio& trio)
{
    const auto& [corner, right, below] = trio.finders;
    if (!corner)
        return {spanBetween(*right, *below) / std::numbers::sqrt2_v<float>};
    std::vector<float> spans;
    for (const std::optional<Finder>& other : {right, below})
        if (other)
            spans.push_back(spanBetween(*corner, *other));
    return spans;
}

float timingAgreement(const InkView& view, const Trio& trio, int side)
{
    const Grid grid = Grid::through(pinsOf(trio, side), side);
    std::array<Correlation, 2> lines;
    for (const bool flip : {false, true}) {
        float before = 0;
        for (int i = 7; i < side - 7; ++i) {
            const cv::Point module(i, timingLine);
            const float ink = view.at(grid.at(middleOf(flip ? mirrored(module) : module)));
            if (i > 7)
                lines[flip ? 1 : 0].add(ink - before, i % 2 == 0 ? 1 : -1);
            before = ink;
        }
    }
    const float a = lines[0].value();
    const float b = lines[1].value();
    return std::lerp(std::max(a, b), std::min(a, b), 0.25F);
}

/// Only what chance would not give counts, so that numbered versions gain nothing over the others.
float statedAgreement(const InkView& view, const Trio& trio, int version)
{
    if (version < firstNumberedVersion)
        return 0;
    const int side = sideOf(version);
    std::array<Correlation, 2> copies;
    for (int bit = 0; bit < versionBits; ++bit) {
        const float ink = inkOfBit(versionWord(version), bit);
        copies[0].add(trio.inkNearFinder(view, versionModule(bit, side), side), ink);
        copies[1].add(trio.inkNearFinder(view, mirrored(versionModule(bit, side)), side), ink);
    }
    constexpr float chance = 0.45F;
    return std::max(copies[0].value() - chance, 0.F) + std::max(copies[1].value() - chance, 0.F);
}

} // namespace

std::vector<int> likelyVersions(const InkView& view, const Trio& trio)
{
    constexpr float maxSpanError = 0.25F;
    constexpr float closeCall = 0.45F;
    constexpr std::size_t maxVersions = 3;
    const std::vector<float> spans = measuredSpans(trio);
    std::vector<std::pair<float, int>> scored;
    for (int version = 1; version <= lastVersion; ++version) {
        const int side = sideOf(version);
        float error = 1;
        for (const float span : spans)
            error = std::min(error, std::abs(std::log(span / (side - 7))));
        if (error < maxSpanError)
            scored.emplace_back(timingAgreement(view, trio, side) + 2 * statedAgreement(view, trio, version) -
                                    3 * error,
                                version);
    }
    std::ranges::sort(scored, std::greater());
    std::vector<int> versions;
    for (const auto& [score, version] : scored)
        if (versions.size() < maxVersions && score > scored.front().first - closeCall)
            versions.push_back(version);
    return versions;
}

} // namespace curio::vision::qr
