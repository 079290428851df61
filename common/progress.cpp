#include "common/progress.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <mutex>
#include <vector>

namespace curio {

double Progress::share() const
{
    return count == 0 ? 0 : (static_cast<double>(index) + std::clamp(fractionOfSubject, 0.0, 1.0)) / count;
}

std::string Progress::describe() const
{
    constexpr std::array verbs{"Reading",      "Checking", "Copying",  "Converting",
                               "Drawing card", "Saving",   "Preparing"};
    const std::string verb = verbs[static_cast<std::size_t>(step)];
    return count == 0 ? verb : verb + " " + std::to_string(index + 1) + " of " + std::to_string(count);
}

void ProgressReporter::report(const Progress& progress) const
{
    if (stop.stop_requested())
        throw Stopped();
    if (listener)
        listener(progress);
}

std::function<void(double)> ProgressReporter::begin(Progress progress) const
{
    report(progress);
    return [*this, progress = std::move(progress)](double share) mutable {
        progress.fractionOfSubject = share;
        report(progress);
    };
}

void inParallel(Progress::Step step, std::size_t count, const ProgressReporter& reporter,
                const std::function<std::string(std::size_t)>& task)
{
    constexpr unsigned maxThreads = 4; // each may hold a 4K decoder
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    std::size_t done = 0;
    const auto runTasks = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            const std::string subject = task(index);
            const std::scoped_lock lock(reporting);
            reporter.report({step, done++, count, subject, 1});
        }
    };
    std::vector<std::future<void>> threads(std::clamp(std::thread::hardware_concurrency(), 1U, maxThreads));
    for (std::future<void>& thread : threads)
        thread = std::async(std::launch::async, runTasks);
    for (std::future<void>& thread : threads)
        thread.get();
}

} // namespace curio
