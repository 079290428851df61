#include "app/logging/event_log.h"

#include "common/files/disk.h"

#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <utility>

namespace curio::logging {

double rounded(double value)
{
    return std::round(value * 1000) / 1000;
}

EventLog::EventLog(const std::string& target, Instant processStart)
    : target_(target), processStart_(processStart)
{
    if (target == "-") {
        stream_ = &std::cout;
    } else if (!target.empty()) {
        for (const std::string& file : {target, target + ".old"})
            requireReplaceable(file, [](std::string_view bytes) { return bytes.starts_with(R"({"t":)"); });
        file_.open(target);
        if (!file_)
            throw std::runtime_error("cannot write the event log " + target + ": " + std::strerror(errno));
        stream_ = &file_;
    }
    if (stream_)
        writer_ = std::jthread(std::bind_front(&EventLog::writeLines, this));
}

void EventLog::write(std::string_view event, const Fields& fields)
{
    constexpr std::size_t maxUnwrittenBytes = 8'000'000; // whoever reads the log may have stopped
    if (!stream_)
        return;
    Fields line{{"t", rounded((Clock::now() - processStart_).count())}, {"event", event}};
    line.update(fields);
    const std::scoped_lock lock(mutex_);
    if (unwritten_.size() < maxUnwrittenBytes)
        unwritten_ += line.dump(-1, ' ', false, Fields::error_handler_t::replace) + '\n';
    queued_.notify_one();
}

/// Ends only once all is written.
void EventLog::writeLines(const std::stop_token& stop)
{
    constexpr std::streamoff maxEventBytes = 64'000'000;
    for (std::unique_lock lock(mutex_); queued_.wait(lock, stop, [this] { return !unwritten_.empty(); });
         lock.lock()) {
        const std::string lines = std::exchange(unwritten_, {});
        lock.unlock();
        stream_->clear(); // a disk that was full may have room again
        *stream_ << lines << std::flush;
        if (stream_ == &file_ && file_.tellp() > maxEventBytes) {
            file_.close();
            std::error_code startAgainAnyway;
            rename(target_, target_.string() + ".old", startAgainAnyway);
            file_.open(target_);
        }
    }
}

} // namespace curio::logging
