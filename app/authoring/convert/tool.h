#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace curio::authoring {

/// How a tool is to name its input. The file is handed over open, so no tool reads anything into its real
/// name, or looks for other files beside it.
constexpr const char* toolInput = "/dev/stdin";

struct ToolRun {
    bool succeeded = false;
    std::string lastLine;
};

/// Runs a program to its end, at low priority and with no shell, and hands over each line that it prints.
/// Throws Stopped if asked to stop, and std::runtime_error, naming `package`, if the program is missing.
ToolRun runTool(const std::vector<std::string>& command, const char* package,
                const std::filesystem::path& input, const std::stop_token& stop,
                const std::function<void(std::string_view)>& onLine = {});

} // namespace curio::authoring
