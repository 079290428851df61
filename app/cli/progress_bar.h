#pragma once

#include "common/progress.h"
#include "common/time.h"

namespace curio::cli {

/// A bar on standard error, if that is a terminal and the work takes a while. It leaves no trace.
class ProgressBar {
public:
    ProgressBar() = default;
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// Good for as long as the bar lives.
    ProgressReporter reporter();

private:
    void draw(const Progress& progress);

    Instant nextDraw_ = Clock::now() + 250ms;
    bool drawn_ = false;
};

} // namespace curio::cli
