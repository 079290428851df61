#pragma once

#include <mutex>
#include <utility>
#include <vector>

namespace curio {

/// An ordered queue between threads, for things that must never be dropped. Any thread may call it.
template <typename Message>
class MessageQueue {
public:
    void push(Message message)
    {
        const std::scoped_lock lock(mutex_);
        messages_.push_back(std::move(message));
    }

    /// Everything pushed since the last call, oldest first.
    std::vector<Message> takeAll()
    {
        const std::scoped_lock lock(mutex_);
        return std::exchange(messages_, {});
    }

private:
    std::mutex mutex_;
    std::vector<Message> messages_;
};

} // namespace curio
