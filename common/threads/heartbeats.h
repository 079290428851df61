// Heartbeats from threads, for the watchdog.
#pragma once

#include "common/time.h"

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace curio {

/// One thread's heartbeat. The thread is watched for as long as it keeps this.
class Heartbeat {
public:
    explicit Heartbeat(std::string worker) : worker_(std::move(worker)) {}

    /// `allowance` is for a step that is known to be slow.
    void beat(Seconds allowance = 0s) { due_ = Clock::now() + allowance; }

    Seconds overdue() const { return Clock::now() - due_.load(); }
    const std::string& worker() const { return worker_; }

private:
    const std::string worker_;
    std::atomic<Instant> due_ = Clock::now();
};

/// The heartbeats of every worker. Copies share them, and any thread may call it.
class Heartbeats {
public:
    /// Names the calling thread too, as `top -H` shows it; at most 15 characters.
    std::shared_ptr<Heartbeat> registerThread(const char* worker) const;

    /// A worker that has not beaten for longer than this, if there is one.
    std::optional<std::string> silentFor(Seconds timeout) const;

private:
    struct Registry {
        std::mutex mutex;
        std::vector<std::weak_ptr<Heartbeat>> heartbeats;
    };

    std::shared_ptr<Registry> registry_ = std::make_shared<Registry>();
};

} // namespace curio
