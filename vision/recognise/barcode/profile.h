// What can be told from a profile without knowing its symbology.
#pragma once

#include "vision/recognise/barcode/strip.h"

#include <string>

namespace curio::vision::barcode {

/// How many dark stripes lie in the span.
int stripeCount(const Profile& profile, Span span);

/// A stretch that may be a whole barcode, since it has plain paper at each end.
struct Extent {
    Span span;
    float quietZone = 0;   ///< the narrower of the two, in samples
    float widestSpace = 0; ///< within it
};

/// The likeliest first.
std::vector<Extent> extentsAround(const Profile& profile, Span stripes);

struct Reading {
    std::string text;
    Span span;
    int votes = 0; ///< how many of the ways of thresholding the profiles gave it
};

/// What ZXing reads once the profiles are thresholded, with the most votes first.
std::vector<Reading> thresholdAndRead(const std::vector<Profile>& profiles, Span stripes);

} // namespace curio::vision::barcode
