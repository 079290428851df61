#include "app/cli/commands.h"
#include "common/text/text.h"
#include "vision/camera/file/file_reader.h"
#include "vision/recognise/qr/scanner.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <cstdio>
#include <set>

namespace curio::cli {

namespace {

using Json = nlohmann::ordered_json;

struct ScannedFrame {
    std::int64_t index = 0;
    Seconds time;
    std::vector<vision::Code> codes;
    Milliseconds cost;
};

ScannedFrame scanFrame(vision::Scanner& scanner, const vision::Frame& frame)
{
    const Instant began = Clock::now();
    std::vector<vision::Code> codes = scanner.scanNext(frame.picture).codes;
    return {frame.index, frame.capturedAt.time_since_epoch(), std::move(codes), Clock::now() - began};
}

Json jsonOf(const vision::Code& code)
{
    Json corners = Json::array();
    for (const CameraPoint corner : code.outline)
        corners.push_back({corner.x, corner.y});
    return {{"text", code.text}, {"corners", corners}};
}

void printEveryFrame(const std::filesystem::path& file)
{
    vision::FileReader film(file);
    vision::Scanner scanner(vision::Scanner::Pace::Thorough);
    while (const std::optional<vision::Frame> frame = film.next()) {
        const ScannedFrame scanned = scanFrame(scanner, *frame);
        Json codes = Json::array();
        for (const vision::Code& code : scanned.codes)
            codes.push_back(jsonOf(code));
        const Json line{{"file", file.string()},
                        {"frame", scanned.index},
                        {"codes", codes},
                        {"ms", std::round(scanned.cost.count() * 100) / 100}};
        // A file's name need not be UTF-8.
        fmt::print("{}\n", line.dump(-1, ' ', false, Json::error_handler_t::replace));
    }
}

/// Names each code once, and in a video says when it first shows.
void printEachCode(const std::filesystem::path& file)
{
    const std::string name = printable(file.string());
    vision::FileReader film(file);
    vision::Scanner scanner(vision::Scanner::Pace::Thorough);
    std::set<std::string> seen;
    while (const std::optional<vision::Frame> frame = film.next()) {
        const ScannedFrame scanned = scanFrame(scanner, *frame);
        const std::string when = scanned.index == 0 ? "" : fmt::format(" at {:.2f} s", scanned.time.count());
        for (const vision::Code& code : scanned.codes)
            if (seen.insert(code.text).second)
                fmt::print("{}{}: {}\n", name, when, printable(code.text));
    }
    if (seen.empty())
        fmt::print("{}: no code found\n", name);
}

} // namespace

ExitStatus scan(const ScanOptions& options)
{
    ExitStatus status = ExitStatus::Fine;
    for (const std::filesystem::path& file : options.files) {
        try {
            if (options.json)
                printEveryFrame(file);
            else
                printEachCode(file);
        } catch (const std::exception& failure) {
            fmt::print(stderr, "curio: {}\n", printable(failure.what()));
            status = ExitStatus::BadInput;
        }
        std::fflush(stdout);
    }
    return status;
}

} // namespace curio::cli
