// How long work reports to whoever asked for it, be that a terminal or the kiosk's screen.
#pragma once

#include <functional>
#include <stdexcept>
#include <stop_token>
#include <string>

namespace curio {

/// Thrown by work that was asked to stop. It leaves no half-written file behind.
struct Stopped : std::runtime_error {
    Stopped() : std::runtime_error("stopped before the end") {}
};

struct Progress {
    enum class Step { Reading, Checking, Copying, Converting, DrawingCards, Saving, Preparing };

    Step step = Step::Reading;
    std::size_t index = 0; ///< of the file or card in hand, from 0
    std::size_t count = 0; ///< 0 for a step of unknown length
    std::string subject;
    double fractionOfSubject = 0;

    /// Of the step, from 0 to 1.
    double share() const;

    /// "Copying 3 of 12"
    std::string describe() const;
};

struct ProgressReporter {
    /// Called from any thread, but by one at a time.
    std::function<void(const Progress&)> listener;
    std::stop_token stop;

    /// Throws Stopped if it is time to.
    void report(const Progress& progress) const;

    /// Reports the start of one file or card. The result reports each further share of it.
    std::function<void(double share)> begin(Progress progress) const;
};

/// Calls `task` with each index below `count`, on several threads. Each call returns its subject.
void inParallel(Progress::Step step, std::size_t count, const ProgressReporter& reporter,
                const std::function<std::string(std::size_t)>& task);

} // namespace curio
