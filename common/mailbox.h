#pragma once

#include <mutex>
#include <utility>
#include <vector>

namespace curio {

/// An ordered queue between threads, for things that must never be dropped. Any thread may call it.
template <typename Letter>
class Mailbox {
public:
    void post(Letter letter)
    {
        const std::scoped_lock lock(mutex_);
        letters_.push_back(std::move(letter));
    }

    /// Everything posted since the last call, oldest first.
    std::vector<Letter> collect()
    {
        const std::scoped_lock lock(mutex_);
        return std::exchange(letters_, {});
    }

private:
    std::mutex mutex_;
    std::vector<Letter> letters_;
};

} // namespace curio
