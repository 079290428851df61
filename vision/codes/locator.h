#pragma once

#include "vision/codes/finder.h"
#include "vision/codes/relief.h"

namespace curio::vision::qr {

/// Gathers a picture's finders, each once, from any number of passes.
class Locator {
public:
    explicit Locator(const Pyramid& pyramid, std::vector<Finder> known = {})
        : pyramid_(pyramid), finders_(std::move(known))
    {}

    /// `area` is in the full picture's pixels, and may reach past it.
    void sweep(const Pass& pass, cv::Rect area);

    /// Takes the finder at or very near `guess`, if one is there.
    void tryAt(const Finder& guess);

    const std::vector<Finder>& finders() const { return finders_; }

private:
    Finder* knownAt(cv::Point2f place, Polarity polarity);

    const Pyramid& pyramid_;
    std::vector<Finder> finders_;
};

} // namespace curio::vision::qr
