#pragma once

#include "app/editor/access/rate_limiter.h"
#include "app/editor/access/sessions.h"
#include "app/editor/http/message.h"

#include <mutex>

namespace curio::editor {

/// Decides which requests are served. Any thread may call it.
class Guard {
public:
    /// Throws a Refusal for a request that another site has made, or that is one too many.
    void check(const Request& request);

    bool isSignedIn(const Request& request);

    /// Throws a Refusal unless the request has a token or the PIN.
    Response signIn(const Request& request);

    /// Calls `use` with the sessions.
    auto withSessions(const auto& use)
    {
        const std::scoped_lock lock(mutex_);
        return use(sessions_);
    }

private:
    std::mutex mutex_;
    Sessions sessions_;
    RateLimiter strangers_{60, 500ms};
    RateLimiter owners_{5000, 2ms};
};

} // namespace curio::editor
