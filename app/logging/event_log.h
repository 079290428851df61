#pragma once

#include "common/time.h"

#include <nlohmann/json.hpp>

#include <condition_variable>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <thread>

namespace curio::logging {

/// One JSON object a line, written and flushed by a thread of its own. A file that reaches 64 MB is renamed
/// to NAME.old, and begun again.
class EventLog {
public:
    using Fields = nlohmann::ordered_json;

    /// `target` is a file, `-` for standard output, or empty for no log. Throws std::runtime_error if it
    /// cannot be made.
    EventLog(const std::string& target, Instant processStart);

    void write(std::string_view event, const Fields& fields = Fields::object());

private:
    void writeLines(const std::stop_token& stop);

    std::filesystem::path target_;
    std::ofstream file_;
    std::ostream* stream_ = nullptr;
    Instant processStart_;

    std::mutex mutex_;
    std::condition_variable_any queued_;
    std::string unwritten_; ///< guarded by mutex_
    std::jthread writer_;   ///< last, so that it ends before what it uses
};

/// To three decimals, as every number in the log is.
double rounded(double value);

} // namespace curio::logging
