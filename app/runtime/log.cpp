#include "app/runtime/log.h"

#include "common/text.h"

#include <spdlog/async.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <fstream>
#include <set>
#include <sstream>

namespace curio::log {

namespace {

constexpr std::size_t logFileBytes = 1'000'000;
constexpr std::size_t longestLine = 2'000;
constexpr std::size_t mostLinesWaiting = 1'000;

constexpr const char* filePattern = "%Y-%m-%d %H:%M:%S %L %v";
constexpr std::size_t minuteEnds = 16;
constexpr std::size_t levelAt = 20;

void say(spdlog::level::level_enum level, std::string_view message)
{
    const std::string line = printable(message.substr(0, longestLine));
    spdlog::apply_all([&](const auto& logger) { logger->log(level, "{}", line); });
}

} // namespace

void open()
{
    spdlog::drop_all(); // or newer releases keep their own logger, which writes to standard output
    spdlog::set_default_logger(spdlog::stderr_color_mt("curio"));
    spdlog::set_pattern("curio: %^%l%$: %v");
}

void keepIn(const std::filesystem::path& stateFolder)
try {
    // Written by another thread, and dropped if that falls behind: a slow disk must not hold up the picture.
    spdlog::init_thread_pool(mostLinesWaiting, 1);
    const auto file = spdlog::create_async_nb<spdlog::sinks::rotating_file_sink_mt>(
        "file", (stateFolder / "curio.log").string(), logFileBytes, 1);
    file->set_pattern(filePattern);
    file->flush_on(spdlog::level::info);
    file->set_error_handler([](const std::string&) {}); // the store tells of a full disk, once
} catch (const spdlog::spdlog_ex& failure) {
    info(std::string("no log is kept: ") + failure.what());
}

void info(std::string_view message)
{
    say(spdlog::level::info, message);
}

void warning(std::string_view message)
{
    say(spdlog::level::warn, message);
}

void error(std::string_view message)
{
    say(spdlog::level::err, message);
}

std::string kept(const std::filesystem::path& stateFolder)
{
    std::ostringstream text;
    for (const char* name : {"curio.1.log", "curio.log"}) {
        text << std::ifstream(stateFolder / name).rdbuf();
        text.clear();
    }
    return std::move(text).str();
}

std::vector<std::string> recentFaults(const std::filesystem::path& stateFolder, std::size_t most)
{
    const std::string text = kept(stateFolder);
    const std::vector<std::string_view> lines = split(text, '\n');
    std::set<std::string_view> told;
    std::vector<std::string> faults;
    for (auto line = lines.rbegin(); line != lines.rend() && faults.size() < most; ++line) {
        if (line->size() <= levelAt + 2 || ((*line)[levelAt] != 'W' && (*line)[levelAt] != 'E'))
            continue;
        if (const std::string_view message = line->substr(levelAt + 2); told.insert(message).second)
            faults.push_back(fmt::format("{}  {}", line->substr(0, minuteEnds), message));
    }
    return faults;
}

} // namespace curio::log
