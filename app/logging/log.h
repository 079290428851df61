// Lines for people, on standard error and in the state folder. Any thread may call these; control characters
// are spelt out.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace curio::log {

/// Call once, first.
void open();

/// From now on, lines also go to files in this folder, if it can be written. Call at most once.
void keepIn(const std::filesystem::path& stateFolder);

void info(std::string_view message);
void warning(std::string_view message);

/// These two are also kept among the recent faults.
void fault(std::string_view message);
void error(std::string_view message);

/// All that is kept there, oldest first. It is never more than two megabytes.
std::string kept(const std::filesystem::path& stateFolder);

/// The last faults kept there, newest first and each once, as "2026-12-25 14:03  message".
std::vector<std::string> recentFaults(const std::filesystem::path& stateFolder, std::size_t most);

} // namespace curio::log
