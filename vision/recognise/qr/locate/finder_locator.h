#pragma once

#include "vision/recognise/qr/locate/finder_pattern.h"
#include "vision/recognise/qr/locate/local_contrast.h"

namespace curio::vision::qr {

/// Collects a picture's finder patterns, each once, from any number of passes.
class FinderLocator {
public:
    explicit FinderLocator(const Pyramid& pyramid, std::vector<FinderPattern> known = {})
        : pyramid_(pyramid), finders_(std::move(known))
    {}

    /// `area` is in the full picture's pixels, and may reach past it.
    void scan(const ScanPass& pass, cv::Rect area);

    /// Adds the finder pattern at or very near `guess`, if there is one.
    void tryAt(const FinderPattern& guess);

    const std::vector<FinderPattern>& finders() const { return finders_; }

private:
    FinderPattern* knownAt(cv::Point2f position, Polarity polarity);

    const Pyramid& pyramid_;
    std::vector<FinderPattern> finders_;
};

/// Guesses at where the other finder patterns of this one's code are. Template matching along its axes finds
/// those too dim, blurred or broken for the finder scan.
std::vector<FinderPattern> guessMissingFinders(const Pyramid& pyramid, const FinderPattern& finder);

} // namespace curio::vision::qr
