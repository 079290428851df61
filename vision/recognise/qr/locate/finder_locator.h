#pragma once

#include "vision/recognise/qr/locate/finder_pattern.h"
#include "vision/recognise/qr/locate/local_contrast.h"
#include "vision/recognise/qr/work_budget.h"

namespace curio::vision::qr {

/// Collects a picture's finder patterns, each once, from any number of passes, until the budget is spent.
class FinderLocator {
public:
    FinderLocator(const Pyramid& pyramid, WorkBudget& budget, std::vector<FinderPattern> known = {})
        : pyramid_(pyramid), budget_(budget), finders_(std::move(known))
    {}

    /// `area` is in the full picture's pixels, and may reach past it. Returns how many places had a finder
    /// pattern's runs, whether or not one was there.
    std::size_t scan(const ScanPass& pass, cv::Rect area);

    /// Adds the finder pattern at or very near `guess`, if there is one.
    void tryAt(const FinderPattern& guess);

    const std::vector<FinderPattern>& finders() const { return finders_; }

    /// What the passes over the pixels have cost. They always run, so that is not taken from the budget.
    Work passWork() const { return passWork_; }

private:
    FinderPattern* knownAt(cv::Point2f position, Polarity polarity);

    const Pyramid& pyramid_;
    WorkBudget& budget_;
    std::vector<FinderPattern> finders_;
    Work passWork_ = 0;
};

/// Guesses at where the other finder patterns of this one's code are. Template matching along its axes finds
/// those too dim, blurred or broken for the finder scan.
std::vector<FinderPattern> guessMissingFinders(const Pyramid& pyramid, const FinderPattern& finder,
                                               WorkBudget& budget);

} // namespace curio::vision::qr
