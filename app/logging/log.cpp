#include "app/logging/log.h"

#include "common/text/text.h"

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
constexpr std::size_t maxLinesWaiting = 1'000;

constexpr std::size_t faultFileBytes = 50'000;
constexpr std::string_view faultTime = "2026-12-25 14:03  ";
constexpr const char* faultLogger = "faults";

void say(spdlog::level::level_enum level, std::string_view message, bool isFault = false)
{
    const std::string line = printable(message.substr(0, longestLine));
    spdlog::apply_all([&](const auto& logger) {
        if (isFault || logger->name() != faultLogger)
            logger->log(level, "{}", line);
    });
}

void addFile(const char* name, const std::filesystem::path& file, std::size_t maxBytes, const char* pattern)
{
    // Written by another thread, and dropped if that falls behind: a slow disk must not hold up the picture.
    const auto logger =
        spdlog::create_async_nb<spdlog::sinks::rotating_file_sink_mt>(name, file.string(), maxBytes, 1);
    logger->set_pattern(pattern);
    logger->flush_on(spdlog::level::info);
    logger->set_error_handler([](const std::string&) {}); // the store reports a full disk, once
}

/// A rotating file and the one before it, oldest line first.
std::string readRotated(const std::filesystem::path& file)
{
    std::ostringstream text;
    for (const std::string& name :
         {spdlog::sinks::rotating_file_sink_mt::calc_filename(file, 1), file.string()}) {
        text << std::ifstream(name).rdbuf();
        text.clear();
    }
    return std::move(text).str();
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
    spdlog::init_thread_pool(maxLinesWaiting, 1);
    addFile("file", stateFolder / "curio.log", logFileBytes, "%Y-%m-%d %H:%M:%S %L %v");
    addFile(faultLogger, stateFolder / "faults.txt", faultFileBytes, "%Y-%m-%d %H:%M  %v");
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

void fault(std::string_view message)
{
    say(spdlog::level::warn, message, true);
}

void error(std::string_view message)
{
    say(spdlog::level::err, message, true);
}

std::string kept(const std::filesystem::path& stateFolder)
{
    return readRotated(stateFolder / "curio.log");
}

std::vector<std::string> recentFaults(const std::filesystem::path& stateFolder, std::size_t most)
{
    const std::string text = readRotated(stateFolder / "faults.txt");
    const std::vector<std::string_view> lines = split(text, '\n');
    std::set<std::string_view> listed;
    std::vector<std::string> faults;
    for (auto line = lines.rbegin(); line != lines.rend() && faults.size() < most; ++line)
        if (line->size() > faultTime.size() && listed.insert(line->substr(faultTime.size())).second)
            faults.emplace_back(*line);
    return faults;
}

} // namespace curio::log
