#pragma once

#include "vision/codes/finder.h"

#include <array>
#include <optional>

namespace curio::vision::qr {

/// Finders that may belong to one code, with their axes turned to be the code's. One may be missing.
struct Trio {
    enum Corner { TopLeft, TopRight, BottomLeft };

    std::array<std::optional<Finder>, 3> finders;
    float evidence = 0; ///< how well the modules beside the finders suit a code, up to 1
    float rank = 0;     ///< evidence, likeness and shape together

    bool whole() const { return finders[TopLeft] && finders[TopRight] && finders[BottomLeft]; }
    const Finder& any() const { return finders[TopLeft] ? *finders[TopLeft] : *finders[TopRight]; }
    InkView view(const Pyramid& pyramid) const;

    /// Where a finder's middle lies in a code of this side, in modules.
    static cv::Point2f middle(int corner, int side);

    /// A module's ink from -1 to 1, going by the nearest finder alone, or 0 if that is missing.
    float inkNearFinder(const InkView& view, cv::Point module, int side) const;
};

/// Modules between two finders' middles, going by their sizes. Perspective does not change it.
float spanBetween(const Finder& a, const Finder& b);

/// Tests the format bits and the ends of the timing lines, which lie the same in every version.
float evidenceFor(const Pyramid& pyramid, const Trio& trio);

} // namespace curio::vision::qr
