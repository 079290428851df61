#pragma once

#include "vision/recognise/qr/sample/grid.h"

namespace curio::vision::qr {

/// The result of decoding a finder triple: from the grid that decoded, or else the one that fitted best.
struct Attempt {
    FinderTriple triple;
    Outline outline;
    cv::Mat1f samples;   ///< grey levels, one a module
    float gridScore = 0; ///< how well the samples suit a code of their version, up to 1
    std::optional<std::string> text;
    float outOfView = 0; ///< the share of the grid that is outside the picture

    /// That this is a code at all: about 2.5 for a clear one, and seldom over 1.5 for anything else.
    float confidence() const { return triple.score + gridScore / 2 - (triple.complete() ? 0 : 0.25F); }

    /// Whether no other grouping of the same finder patterns will do better.
    bool isCertain() const;
};

/// Tries ever looser warp priors, and other versions, until a grid decodes. Nothing if no version suits the
/// finder patterns, or the budget allows no grid.
std::optional<Attempt> decodeTriple(const Pyramid& pyramid, const FinderTriple& triple, WorkBudget& budget);

/// Tries each way of normalising the samples that the budget allows.
std::optional<std::string> decodeSamples(const cv::Mat1f& samples, WorkBudget& budget);

/// Where a code that failed to decode is, and what would help. Nothing unless it is surely a code.
std::optional<UnreadCode> unreadCodeOf(const Attempt& attempt);

} // namespace curio::vision::qr
