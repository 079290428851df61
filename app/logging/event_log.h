#pragma once

#include "common/time.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>

namespace curio::logging {

/// One JSON object a line, flushed. A file that reaches 64 MB is renamed to NAME.old, and begun again.
class EventLog {
public:
    using Fields = nlohmann::ordered_json;

    /// `target` is a file, `-` for standard output, or empty for no log. Throws std::runtime_error if it
    /// cannot be made.
    EventLog(const std::string& target, Instant processStart);

    void write(std::string_view event, const Fields& fields = Fields::object());

private:
    std::filesystem::path target_;
    std::ofstream file_;
    std::ostream* stream_ = nullptr;
    Instant processStart_;
};

/// To three decimals, as every number in the log is.
double rounded(double value);

} // namespace curio::logging
