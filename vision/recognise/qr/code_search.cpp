#include "vision/recognise/qr/code_search.h"

#include "vision/recognise/outline.h"
#include "vision/recognise/qr/locate/finder_locator.h"
#include "vision/recognise/qr/locate/finder_triple.h"

#include <algorithm>
#include <functional>

namespace curio::vision::qr {

namespace {

/// The most of the remaining budget that one step may take, so that a large code that does not decode leaves
/// enough for a card beside it.
constexpr double groupingShare = 0.3;
constexpr double tripleShare = 0.9;

constexpr Work comparisonWork = 60; ///< of a triple with one that has been tried

bool coversPartOf(const Outline& outline, const FinderTriple& triple)
{
    return std::ranges::any_of(triple.finders, [&outline](const std::optional<FinderPattern>& finder) {
        return finder && covers(outline, finder->centre);
    });
}

bool alreadyExplained(const CodeSearch& search, const FinderTriple& triple)
{
    return std::ranges::any_of(search.attempts, [&triple](const Attempt& attempt) {
        return attempt.isCertain() && coversPartOf(attempt.outline, triple);
    });
}

void addAttempt(CodeSearch& search, Attempt attempt)
{
    const auto samePlace = [&attempt](const Attempt& other) {
        return overlap(other.outline, attempt.outline) || coversPartOf(other.outline, attempt.triple);
    };
    if (attempt.text)
        std::erase_if(search.unusedFinders,
                      [&](const FinderPattern& finder) { return covers(attempt.outline, finder.centre); });
    else if (std::ranges::any_of(search.attempts, [&](const Attempt& other) {
                 return samePlace(other) && (other.text || other.confidence() >= attempt.confidence());
             }))
        return;
    std::erase_if(search.attempts, [&](const Attempt& other) { return !other.text && samePlace(other); });
    search.attempts.push_back(std::move(attempt));
}

bool sameFinders(const FinderTriple& a, const FinderTriple& b)
{
    return std::ranges::equal(a.finders, b.finders, [](const auto& one, const auto& other) {
        return one && other ? cv::norm(one->centre - other->centre) < one->moduleSize() : !one && !other;
    });
}

/// Returns whether it found any.
bool addMissingFinders(const Pyramid& pyramid, CodeSearch& search, WorkBudget& budget)
{
    constexpr std::size_t maxSeeds = 4;
    constexpr float minSeedScore = 0.7F;
    std::vector<FinderPattern> seeds = search.unusedFinders;
    std::erase_if(seeds, [&search](const FinderPattern& finder) {
        return finder.score < minSeedScore || alreadyExplained(search, FinderTriple{{finder}});
    });
    std::ranges::stable_sort(seeds, std::greater(), &FinderPattern::score);
    seeds.resize(std::min(seeds.size(), maxSeeds));

    FinderLocator locator(pyramid, budget, search.unusedFinders);
    for (const FinderPattern& seed : seeds)
        for (const FinderPattern& guess : guessMissingFinders(pyramid, seed, budget))
            locator.tryAt(guess);
    const bool found = locator.finders().size() > search.unusedFinders.size();
    search.unusedFinders = locator.finders();
    return found;
}

} // namespace

bool CodeSearch::complete() const
{
    constexpr float minFinderScore = 0.8F;
    return std::ranges::any_of(attempts, [](const Attempt& attempt) { return attempt.text.has_value(); }) &&
           std::ranges::all_of(unusedFinders,
                               [](const FinderPattern& finder) { return finder.score < minFinderScore; });
}

CodeSearch searchForCodes(const Pyramid& pyramid, std::vector<FinderPattern> finders, WorkBudget& budget)
{
    CodeSearch search{.unusedFinders = std::move(finders)};
    std::vector<FinderTriple> failed;
    const auto tryEach = [&](auto group) {
        WorkBudget forGrouping(budget, groupingShare);
        for (const FinderTriple& triple : group(pyramid, search.unusedFinders, forGrouping)) {
            if (!budget.trySpend(comparisonWork * (std::ssize(search.attempts) + std::ssize(failed))))
                return;
            if (alreadyExplained(search, triple) ||
                std::ranges::any_of(failed, std::bind_front(sameFinders, triple)))
                continue;
            WorkBudget forTriple(budget, tripleShare);
            std::optional<Attempt> attempt = decodeTriple(pyramid, triple, forTriple);
            if (!attempt)
                continue;
            if (!attempt->text)
                failed.push_back(triple);
            addAttempt(search, std::move(*attempt));
        }
    };

    tryEach(groupTriples);
    // The second round starts from a corner that the first has found.
    for (int round = 0; round < 2 && addMissingFinders(pyramid, search, budget); ++round)
        tryEach(groupTriples);
    tryEach(groupPairs);
    return search;
}

} // namespace curio::vision::qr
