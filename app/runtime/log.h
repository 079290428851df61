// Lines for people, on standard error. Any thread may call these; control characters are spelt out.
#pragma once

#include <string_view>

namespace curio::log {

/// Call once, first.
void open();

void info(std::string_view message);
void warning(std::string_view message);
void error(std::string_view message);

} // namespace curio::log
