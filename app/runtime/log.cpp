#include "app/runtime/log.h"

#include "common/text.h"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace curio::log {

void open()
{
    spdlog::set_default_logger(spdlog::stderr_color_mt("curio"));
    spdlog::set_pattern("curio: %^%l%$: %v");
}

void info(std::string_view message)
{
    spdlog::info("{}", printable(message));
}

void warning(std::string_view message)
{
    spdlog::warn("{}", printable(message));
}

void error(std::string_view message)
{
    spdlog::error("{}", printable(message));
}

} // namespace curio::log
