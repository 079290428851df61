#pragma once

#include "vision/recognise/qr/locate/finder_pattern.h"
#include "vision/recognise/qr/work_budget.h"

#include <array>
#include <optional>
#include <span>

namespace curio::vision::qr {

/// Finder patterns that may belong to one code, with their axes rotated to be the code's. One may be missing.
struct FinderTriple {
    enum Corner { TopLeft, TopRight, BottomLeft };

    std::array<std::optional<FinderPattern>, 3> finders;
    float score = 0; ///< from the finders' scores, their arrangement and the modules beside them

    bool complete() const { return finders[TopLeft] && finders[TopRight] && finders[BottomLeft]; }
    const FinderPattern& first() const { return finders[TopLeft] ? *finders[TopLeft] : *finders[TopRight]; }
    InkSampler sampler(const Pyramid& pyramid) const;

    /// Where a finder pattern's centre lies in a code of this side, in modules.
    static cv::Point2f finderCentre(int corner, int side);

    /// A module's ink from -1 to 1, located from the nearest finder pattern alone, or 0 if that is missing.
    float inkNearFinder(const InkSampler& sampler, cv::Point module, int side) const;
};

/// Modules between two finder patterns' centres, estimated from their sizes. Perspective does not change it.
float spanBetween(const FinderPattern& a, const FinderPattern& b);

/// The triples that could be a code's corners, likeliest first. A finder pattern may be in several.
/// If the budget runs out, those of the later finder patterns are left out.
std::vector<FinderTriple> groupTriples(const Pyramid& pyramid, std::span<const FinderPattern> finders,
                                       WorkBudget& budget);

/// The same for codes that have lost a finder pattern to glare, a thumb or wear.
std::vector<FinderTriple> groupPairs(const Pyramid& pyramid, std::span<const FinderPattern> finders,
                                     WorkBudget& budget);

} // namespace curio::vision::qr
