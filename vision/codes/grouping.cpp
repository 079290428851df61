#include "vision/codes/grouping.h"

#include "vision/codes/layout.h"

#include <algorithm>
#include <numbers>

namespace curio::vision::qr {

namespace {

constexpr float quarterTurn = std::numbers::pi_v<float> / 2;
constexpr float maxAskew = 0.45F; ///< radians between a finder's axis and the way to its neighbour
constexpr std::size_t maxNeighbours = 10;

float bearingFrom(const Finder& finder, cv::Point2f place)
{
    const cv::Point2f step = finder.inModules(place - finder.centre);
    return std::atan2(step.y, step.x);
}

/// How far `other` is from lying `offAxis` radians off one of the finder's axes.
float askew(const Finder& finder, const Finder& other, float offAxis)
{
    return finder.round ? 0
                        : std::abs(std::remainder(bearingFrom(finder, other.centre) - offAxis, quarterTurn));
}

/// The finder turned so that `other` lies at `bearing`: by quarter turns, unless it is round.
Finder facing(Finder finder, const Finder& other, float bearing)
{
    float turn = bearingFrom(finder, other.centre) - bearing;
    if (!finder.round)
        turn = std::round(turn / quarterTurn) * quarterTurn;
    const cv::Point2f across = finder.across;
    finder.across = across * std::cos(turn) + finder.down * std::sin(turn);
    finder.down = finder.down * std::cos(turn) - across * std::sin(turn);
    return finder;
}

struct Neighbour {
    const Finder* finder = nullptr;
    float span = 0;
    float askew = 0;
    float cost = 0;
};

/// The finders of a like size that lie `offAxis` radians off this one's axes. Near and true ones come first.
std::vector<Neighbour> neighboursOf(const Finder& finder, std::span<const Finder> finders, float offAxis)
{
    constexpr float maxAreaRatio = 6;
    constexpr float minSpan = 0.75F * (sideOf(1) - 7);
    constexpr float maxSpan = 1.2F * sideOf(lastVersion);
    std::vector<Neighbour> neighbours;
    for (const Finder& other : finders) {
        const float ratio = other.area() / finder.area();
        if (other.polarity != finder.polarity || ratio > maxAreaRatio || ratio < 1 / maxAreaRatio)
            continue;
        const float span = spanBetween(finder, other) * std::cos(offAxis);
        if (span < minSpan || span > maxSpan)
            continue;
        const float worst = std::max(askew(finder, other, offAxis), askew(other, finder, offAxis));
        if (worst < maxAskew)
            neighbours.push_back(
                {&other, span, worst,
                 std::log(span) + 3 * worst + std::abs(std::log(ratio)) - 8 * other.likeness});
    }
    std::ranges::sort(neighbours, {}, &Neighbour::cost);
    neighbours.resize(std::min(neighbours.size(), maxNeighbours));
    return neighbours;
}

void weigh(const Pyramid& pyramid, Trio& trio, float misshapen)
{
    float likeness = 0;
    for (const std::optional<Finder>& finder : trio.finders)
        likeness += finder ? finder->likeness : 0;
    trio.evidence = evidenceFor(pyramid, trio);
    trio.rank = trio.evidence + likeness / (trio.whole() ? 3 : 2) - misshapen / 3;
}

std::vector<Trio> ranked(std::vector<Trio> trios, float minRank)
{
    std::erase_if(trios, [minRank](const Trio& trio) { return !(trio.rank >= minRank); });
    std::ranges::stable_sort(trios, std::greater(), &Trio::rank);
    return trios;
}

} // namespace

std::vector<Trio> groupInThrees(const Pyramid& pyramid, std::span<const Finder> finders)
{
    constexpr float maxOutOfSquare = 0.6F; // radians
    constexpr float maxUneven = 0.45F;     // the logarithm of one side over the other
    constexpr float minRank = 0.95F;
    std::vector<Trio> trios;
    for (const Finder& corner : finders) {
        const std::vector<Neighbour> neighbours = neighboursOf(corner, finders, 0);
        for (const Neighbour& right : neighbours)
            for (const Neighbour& below : neighbours) {
                const float uneven = std::abs(std::log(right.span / below.span));
                if (uneven > maxUneven)
                    continue;
                const float angle =
                    bearingFrom(corner, below.finder->centre) - bearingFrom(corner, right.finder->centre);
                const float outOfSquare = std::abs(std::remainder(angle - quarterTurn, 4 * quarterTurn));
                if (outOfSquare > maxOutOfSquare)
                    continue;
                trios.push_back(
                    {{facing(corner, *right.finder, 0), facing(*right.finder, corner, 2 * quarterTurn),
                      facing(*below.finder, corner, -quarterTurn)}});
                weigh(pyramid, trios.back(), uneven + outOfSquare + (right.askew + below.askew) / 2);
            }
    }
    return ranked(std::move(trios), minRank);
}

std::vector<Trio> groupInTwos(const Pyramid& pyramid, std::span<const Finder> finders)
{
    constexpr float minPairRank = 1.35F;
    std::vector<Trio> trios;
    const auto add = [&](const Trio& trio, const Neighbour& neighbour) {
        trios.push_back(trio);
        weigh(pyramid, trios.back(), 2 * neighbour.askew);
    };
    for (const Finder& one : finders) {
        for (const Neighbour& beside : neighboursOf(one, finders, 0)) {
            const Finder& other = *beside.finder;
            add({{facing(one, other, 0), facing(other, one, 2 * quarterTurn), std::nullopt}}, beside);
            add({{facing(one, other, quarterTurn), std::nullopt, facing(other, one, -quarterTurn)}}, beside);
        }
        for (const Neighbour& opposite : neighboursOf(one, finders, quarterTurn / 2)) {
            const Finder& other = *opposite.finder;
            add({{std::nullopt, facing(one, other, 1.5F * quarterTurn),
                  facing(other, one, -quarterTurn / 2)}},
                opposite);
        }
    }
    return ranked(std::move(trios), minPairRank);
}

} // namespace curio::vision::qr
