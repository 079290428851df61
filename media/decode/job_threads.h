#pragma once

#include <functional>
#include <memory>

namespace curio::media {

/// Runs each job on a thread of its own, so that no job waits behind another, not even behind one that has
/// hung.
class Crew {
public:
    /// A job is handed the means to wake the owner, which does nothing once the crew has gone.
    using Job = std::function<void(const std::function<void()>& wake)>;

    explicit Crew(std::function<void()> wake);

    /// Waits for the jobs, which must have been told to end. One that has hung in a decoder is left behind.
    ~Crew();

    void start(Job job);

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

} // namespace curio::media
