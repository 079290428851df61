#include "app/cli/commands.h"
#include "app/show/load.h"
#include "app/show/targets.h"
#include "common/text/text.h"
#include "vision/camera/file/file_reader.h"
#include "vision/recognise/recognisers.h"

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

/// Finds every QR code or, given a show, only the show's items.
class FileScanner {
public:
    explicit FileScanner(std::optional<show::LoadedShow> loaded) : loaded_(std::move(loaded))
    {
        for (const auto& recogniser : recognisers_)
            recogniser->lookFor(loaded_ ? show::targetsOf(loaded_->show) : vision::Targets(),
                                [](double) { return true; });
    }

    bool hasShow() const { return loaded_.has_value(); }

    void scan(const std::filesystem::path& file, const std::function<void(const ScannedFrame&)>& onFrame)
    {
        for (const auto& recogniser : recognisers_)
            recogniser->forgetFrames();
        vision::FileReader film(file);
        while (const std::optional<vision::Frame> frame = film.next()) {
            const Instant began = Clock::now();
            std::vector<vision::Code> codes = codesIn(frame->picture);
            onFrame(
                {frame->index, frame->capturedAt.time_since_epoch(), std::move(codes), Clock::now() - began});
        }
    }

private:
    std::vector<vision::Code> codesIn(const Picture& picture)
    {
        std::vector<vision::Code> codes;
        for (const auto& recogniser : recognisers_)
            for (vision::Code& code : recogniser->hasTargets() ? recogniser->scanNext(picture).codes
                                                               : std::vector<vision::Code>()) {
                const content::Item* item = loaded_ && !code.unlisted ? loaded_->find(code.text) : nullptr;
                if (item)
                    code.text = item->code;
                if (item || !loaded_)
                    codes.push_back(std::move(code));
            }
        return codes;
    }

    std::optional<show::LoadedShow> loaded_;
    std::vector<std::unique_ptr<vision::Recogniser>> recognisers_ =
        makeRecognisers(vision::Recogniser::Pace::Thorough);
};

Json jsonOf(const vision::Code& code)
{
    Json corners = Json::array();
    for (const CameraPoint corner : code.outline)
        corners.push_back({corner.x, corner.y});
    return {{"text", code.text}, {"by", nameOf(code.by)}, {"corners", corners}};
}

void printEveryFrame(FileScanner& scanner, const std::filesystem::path& file)
{
    scanner.scan(file, [&file](const ScannedFrame& scanned) {
        Json codes = Json::array();
        for (const vision::Code& code : scanned.codes)
            codes.push_back(jsonOf(code));
        const Json line{{"file", file.string()},
                        {"frame", scanned.index},
                        {"codes", codes},
                        {"ms", std::round(scanned.cost.count() * 100) / 100}};
        // A file's name need not be UTF-8.
        fmt::print("{}\n", line.dump(-1, ' ', false, Json::error_handler_t::replace));
    });
}

/// Names each code once, and in a video says when it first shows.
void printEachCode(FileScanner& scanner, const std::filesystem::path& file)
{
    const std::string name = printable(file.string());
    std::set<std::string> seen;
    scanner.scan(file, [&](const ScannedFrame& scanned) {
        const std::string when = scanned.index == 0 ? "" : fmt::format(" at {:.2f} s", scanned.time.count());
        for (const vision::Code& code : scanned.codes)
            if (seen.insert(code.text).second)
                fmt::print("{}{}: {}{}\n", name, when, printable(code.text),
                           code.by == vision::CodeKind::Qr ? "" : fmt::format(" (by {})", nameOf(code.by)));
    });
    if (seen.empty())
        fmt::print("{}: no {} found\n", name, scanner.hasShow() ? "item" : "code");
}

} // namespace

ExitStatus scan(const ScanOptions& options)
{
    std::optional<show::LoadedShow> loaded;
    if (Problems problems; !options.show.empty()) {
        loaded = show::load(options.show, problems);
        for (const Problem& problem : problems)
            if (problem.level == Problem::Level::Error)
                fmt::print(stderr, "{}\n", printable(problem.describe()));
        if (loaded->unreadable)
            return ExitStatus::BadInput;
    }
    FileScanner scanner(std::move(loaded));
    ExitStatus status = ExitStatus::Fine;
    for (const std::filesystem::path& file : options.files) {
        try {
            options.json ? printEveryFrame(scanner, file) : printEachCode(scanner, file);
        } catch (const std::exception& failure) {
            fmt::print(stderr, "curio: {}\n", printable(failure.what()));
            status = ExitStatus::BadInput;
        }
        std::fflush(stdout);
    }
    return status;
}

} // namespace curio::cli
