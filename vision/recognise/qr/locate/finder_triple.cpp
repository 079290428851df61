#include "vision/recognise/qr/locate/finder_triple.h"

#include "vision/recognise/qr/correlation.h"
#include "vision/recognise/qr/layout.h"

#include <algorithm>
#include <numbers>

namespace curio::vision::qr {

namespace {

constexpr float quarterTurn = std::numbers::pi_v<float> / 2;
constexpr float maxSkew = 0.45F; ///< radians between a finder's axis and the line to its neighbour
constexpr std::size_t maxNeighbours = 10;

constexpr Work neighbourWork = 80; ///< for each finder pattern that may be one
constexpr Work scoreWork = 2'500;

float angleTo(const FinderPattern& finder, cv::Point2f position)
{
    const cv::Point2f step = finder.inModules(position - finder.centre);
    return std::atan2(step.y, step.x);
}

/// Radians by which `other` misses lying `offAxis` radians off one of the finder's axes.
float skew(const FinderPattern& finder, const FinderPattern& other, float offAxis)
{
    return finder.round ? 0 : std::abs(std::remainder(angleTo(finder, other.centre) - offAxis, quarterTurn));
}

/// The finder rotated so that `other` lies at `angle`: by quarter turns, unless it is round.
FinderPattern oriented(FinderPattern finder, const FinderPattern& other, float angle)
{
    const float turn = angleTo(finder, other.centre) - angle;
    finder.rotate(finder.round ? turn : std::round(turn / quarterTurn) * quarterTurn);
    return finder;
}

struct Neighbour {
    const FinderPattern* finder = nullptr;
    float span = 0;
    float skew = 0;
    float cost = 0;
};

/// The finders of similar size that lie `offAxis` radians off this one's axes. Near and well aligned ones
/// come first.
std::vector<Neighbour> neighboursOf(const FinderPattern& finder, std::span<const FinderPattern> finders,
                                    float offAxis)
{
    constexpr float maxAreaRatio = 6;
    constexpr float minSpan = 0.75F * (sideOf(1) - 7);
    constexpr float maxSpan = 1.2F * sideOf(maxVersion);
    std::vector<Neighbour> neighbours;
    for (const FinderPattern& other : finders) {
        const float ratio = other.area() / finder.area();
        if (other.polarity != finder.polarity || ratio > maxAreaRatio || ratio < 1 / maxAreaRatio)
            continue;
        const float span = spanBetween(finder, other) * std::cos(offAxis);
        if (span < minSpan || span > maxSpan)
            continue;
        const float worst = std::max(skew(finder, other, offAxis), skew(other, finder, offAxis));
        if (worst < maxSkew)
            neighbours.push_back({&other, span, worst,
                                  std::log(span) + 3 * worst + std::abs(std::log(ratio)) - 8 * other.score});
    }
    std::ranges::sort(neighbours, {}, &Neighbour::cost);
    neighbours.resize(std::min(neighbours.size(), maxNeighbours));
    return neighbours;
}

/// Up to 1: the fit of the format information and the timing patterns' ends, which no version moves.
float moduleScoreOf(const Pyramid& pyramid, const FinderTriple& triple)
{
    constexpr int side = sideOf(3); // any version large enough to separate the corners
    const InkSampler sampler = triple.sampler(pyramid);
    const auto inkAt = [&](cv::Point module) { return triple.inkNearFinder(sampler, module, side); };

    Correlation timing;
    for (int step = 8; step < 12; ++step)
        for (const int i : {step, side - 1 - step})
            for (const cv::Point module : {cv::Point(i, timingLine), cv::Point(timingLine, i)})
                if (const float ink = inkAt(module); ink != 0)
                    timing.add(ink, i % 2 == 0 ? 1 : -1);
    constexpr float timingWeight = 0.35F;
    return std::lerp(matchFormat(side, inkAt).correlation, timing.value(), timingWeight);
}

void setScore(const Pyramid& pyramid, FinderTriple& triple, float shapeError)
{
    float sum = 0;
    for (const std::optional<FinderPattern>& finder : triple.finders)
        sum += finder ? finder->score : 0;
    triple.score = moduleScoreOf(pyramid, triple) + sum / (triple.complete() ? 3 : 2) - shapeError / 3;
}

std::vector<FinderTriple> sortedByScore(std::vector<FinderTriple> triples, float minScore)
{
    std::erase_if(triples, [minScore](const FinderTriple& triple) { return !(triple.score >= minScore); });
    std::ranges::stable_sort(triples, std::greater(), &FinderTriple::score);
    return triples;
}

} // namespace

InkSampler FinderTriple::sampler(const Pyramid& pyramid) const
{
    float moduleSize = first().moduleSize();
    for (const std::optional<FinderPattern>& finder : finders)
        if (finder)
            moduleSize = std::min(moduleSize, finder->moduleSize());
    return pyramid.samplerFor(moduleSize, first().polarity);
}

cv::Point2f FinderTriple::finderCentre(int corner, int side)
{
    return {corner == TopRight ? side - finderInset : finderInset,
            corner == BottomLeft ? side - finderInset : finderInset};
}

float FinderTriple::inkNearFinder(const InkSampler& sampler, cv::Point module, int side) const
{
    const Corner corner = 2 * module.x > side ? TopRight : 2 * module.y > side ? BottomLeft : TopLeft;
    const std::optional<FinderPattern>& finder = finders[corner];
    if (!finder)
        return 0;
    const cv::Point2f offset = moduleCentre(module) - finderCentre(corner, side);
    return std::clamp((sampler.at(finder->at(offset.x, offset.y)) - finder->midInk) / finder->contrast, -1.F,
                      1.F);
}

float spanBetween(const FinderPattern& a, const FinderPattern& b)
{
    const cv::Point2f step = b.centre - a.centre;
    return static_cast<float>(std::sqrt(cv::norm(a.inModules(step)) * cv::norm(b.inModules(step))));
}

std::vector<FinderTriple> groupTriples(const Pyramid& pyramid, std::span<const FinderPattern> finders,
                                       WorkBudget& budget)
{
    constexpr float maxCornerError = 0.6F; // radians
    constexpr float maxSideError = 0.45F;  // the logarithm of one side over the other
    constexpr float minScore = 0.95F;
    std::vector<FinderTriple> triples;
    for (const FinderPattern& corner : finders) {
        if (!budget.trySpend(neighbourWork * std::ssize(finders)))
            break;
        const std::vector<Neighbour> neighbours = neighboursOf(corner, finders, 0);
        for (const Neighbour& right : neighbours)
            for (const Neighbour& below : neighbours) {
                const float sideError = std::abs(std::log(right.span / below.span));
                if (sideError > maxSideError)
                    continue;
                const float angle =
                    angleTo(corner, below.finder->centre) - angleTo(corner, right.finder->centre);
                const float cornerError = std::abs(std::remainder(angle - quarterTurn, 4 * quarterTurn));
                if (cornerError > maxCornerError || !budget.trySpend(scoreWork))
                    continue;
                triples.push_back(
                    {{oriented(corner, *right.finder, 0), oriented(*right.finder, corner, 2 * quarterTurn),
                      oriented(*below.finder, corner, -quarterTurn)}});
                setScore(pyramid, triples.back(), sideError + cornerError + (right.skew + below.skew) / 2);
            }
    }
    return sortedByScore(std::move(triples), minScore);
}

std::vector<FinderTriple> groupPairs(const Pyramid& pyramid, std::span<const FinderPattern> finders,
                                     WorkBudget& budget)
{
    constexpr float minScore = 1.35F;
    std::vector<FinderTriple> triples;
    const auto add = [&](const FinderTriple& triple, const Neighbour& neighbour) {
        if (!budget.trySpend(scoreWork))
            return;
        triples.push_back(triple);
        setScore(pyramid, triples.back(), 2 * neighbour.skew);
    };
    for (const FinderPattern& one : finders) {
        if (!budget.trySpend(2 * neighbourWork * std::ssize(finders)))
            break;
        for (const Neighbour& beside : neighboursOf(one, finders, 0)) {
            const FinderPattern& other = *beside.finder;
            add({{oriented(one, other, 0), oriented(other, one, 2 * quarterTurn), std::nullopt}}, beside);
            add({{oriented(one, other, quarterTurn), std::nullopt, oriented(other, one, -quarterTurn)}},
                beside);
        }
        for (const Neighbour& opposite : neighboursOf(one, finders, quarterTurn / 2)) {
            const FinderPattern& other = *opposite.finder;
            add({{std::nullopt, oriented(one, other, 1.5F * quarterTurn),
                  oriented(other, one, -quarterTurn / 2)}},
                opposite);
        }
    }
    return sortedByScore(std::move(triples), minScore);
}

} // namespace curio::vision::qr
