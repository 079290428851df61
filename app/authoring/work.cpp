#include "app/authoring/work.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <mutex>
#include <vector>

namespace curio::authoring {

void Work::report(double share, const std::string& subject) const
{
    if (stop.stop_requested())
        throw Stopped();
    if (progress)
        progress(std::clamp(share, 0.0, 1.0), subject);
}

Work Work::part(double from, double to) const
{
    const auto scaled = [whole = progress, from, to](double share, const std::string& subject) {
        if (whole)
            whole(std::lerp(from, to, share), subject);
    };
    return {scaled, stop};
}

void inParallel(std::size_t count, const Work& work, const std::function<std::string(std::size_t)>& step)
{
    constexpr unsigned mostThreads = 4; // each may hold a 4K decoder
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    std::size_t done = 0;
    const auto takeSteps = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            const std::string subject = step(index);
            const std::scoped_lock lock(reporting);
            work.report(static_cast<double>(++done) / count, subject);
        }
    };
    std::vector<std::future<void>> threads(std::clamp(std::thread::hardware_concurrency(), 1U, mostThreads));
    for (std::future<void>& thread : threads)
        thread = std::async(std::launch::async, takeSteps);
    for (std::future<void>& thread : threads)
        thread.get();
}

} // namespace curio::authoring
