#pragma once

#include "vision/codes/grid.h"

namespace curio::vision::qr {

/// What came of trying to read a trio: the grid that read, or else the one that fitted best.
struct Reading {
    Trio trio;
    Outline outline;
    cv::Mat1f samples; ///< grey levels, one a module
    float fit = 0;     ///< how well the samples suit a code of their version, up to 1
    std::optional<std::string> text;

    /// That this is a code at all: about 2.5 for a clear one, and seldom over 1.5 for anything else.
    float sureness() const { return trio.rank + fit / 2 - (trio.whole() ? 0 : 0.25F); }
};

/// Tries ever more supple grids, and other versions, until one reads. Nothing if no version suits the
/// finders.
std::optional<Reading> readTrio(const Pyramid& pyramid, const Trio& trio);

/// Tries each way of telling ink from paper.
std::optional<std::string> readSamples(const cv::Mat1f& samples);

} // namespace curio::vision::qr
