// How long work reports to whoever asked for it, be that a terminal or the kiosk's screen.
#pragma once

#include <functional>
#include <stdexcept>
#include <stop_token>
#include <string>

namespace curio::authoring {

/// Thrown by work that was asked to stop. It leaves no half-written file behind.
struct Stopped : std::runtime_error {
    Stopped() : std::runtime_error("stopped before the end") {}
};

struct Work {
    /// The share done, from 0 to 1, and the file or card in hand. Called from any thread, but one at a time.
    std::function<void(double share, const std::string& subject)> progress;
    std::stop_token stop;

    /// Throws Stopped if it is time to.
    void report(double share, const std::string& subject) const;

    /// For a step that takes the work from one share to another.
    Work part(double from, double to) const;
};

/// Calls `step` with each index below `count`, on as many threads as there are cores. Each step returns its
/// subject, for the progress.
void inParallel(std::size_t count, const Work& work, const std::function<std::string(std::size_t)>& step);

} // namespace curio::authoring
