#pragma once

#include "common/time.h"

#include <map>
#include <string>

namespace curio::editor {

/// Lets each client make `burst` requests at once, and one more for each `interval` that passes.
class RateLimiter {
public:
    RateLimiter(int burst, Seconds interval) : burst_(burst), interval_(interval) {}

    bool allows(const std::string& client, Instant now)
    {
        std::erase_if(recoveredAt_, [now](const auto& entry) { return entry.second <= now; });
        Instant& recoveredAt = recoveredAt_.try_emplace(client, now).first->second;
        if (recoveredAt - now > (burst_ - 0.5) * interval_)
            return false;
        recoveredAt += interval_;
        return true;
    }

private:
    int burst_;
    Seconds interval_;
    std::map<std::string, Instant> recoveredAt_; ///< when each client has its whole burst again
};

} // namespace curio::editor
