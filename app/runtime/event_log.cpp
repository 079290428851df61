#include "app/runtime/event_log.h"

#include "app/runtime/log.h"
#include "common/files/disk.h"
#include "common/overloaded.h"
#include "common/text.h"

#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include <cstring>
#include <fstream>
#include <iostream>
#include <utility>

namespace curio::runtime {

using Json = nlohmann::ordered_json;

namespace {

constexpr std::streamoff mostEventBytes = 64'000'000;

double rounded(double value)
{
    return std::round(value * 1000) / 1000;
}

template <typename Enum>
const char* nameOf(Enum value, std::initializer_list<const char*> names)
{
    return std::data(names)[static_cast<std::size_t>(value)];
}

Json fieldsOf(const kiosk::Steered& steered)
{
    if (!steered.steer)
        return {{"player", steered.player}, {"lost", true}};
    return {{"player", steered.player}, {"x", rounded(steered.steer->x)}, {"y", rounded(steered.steer->y)}};
}

Json fieldsOf(const kiosk::GameMoved& moved)
{
    Json fields{{"name", moved.game},
                {"phase", nameOf(moved.phase, {"start", "score", "level", "over"})},
                {"score", moved.score}};
    if (moved.phase == kiosk::GameMoved::Phase::Over)
        fields["won"] = moved.success;
    if (moved.phase == kiosk::GameMoved::Phase::Level)
        fields.update({{"seconds", rounded(moved.levelTime.count())}, {"success", moved.success}});
    return fields;
}

Json fieldsOf(const kiosk::CodeAccepted& code)
{
    Json fields{{"known", code.known}};
    if (code.staffCommand)
        fields["command"] = content::nameOf(*code.staffCommand);
    if (code.text)
        fields["text"] = *code.text;
    return fields;
}

Json fieldsOf(const kiosk::Calibrated& calibrated)
{
    const auto& [from, to] = calibrated.reach;
    return {{"ball", hexOf(calibrated.ball)},
            {"left", rounded(from.x)},
            {"right", rounded(to.x)},
            {"top", rounded(from.y)},
            {"bottom", rounded(to.y)}};
}

Json fieldsOf(const Latencies& latencies)
{
    Json fields{{"count", latencies.count()}};
    for (const auto& [name, share] : {std::pair{"p50", 0.5}, {"p95", 0.95}, {"max", 1.0}})
        fields[name] = latencies.count() > 0 ? Json(rounded(latencies.percentile(share).count())) : Json();
    return fields;
}

/// Not getrusage(), whose peak includes that of whatever program started this one.
long peakKilobytes()
{
    std::ifstream status("/proc/self/status");
    long kilobytes = 0;
    for (std::string word; status >> word;)
        if (word == "VmHWM:")
            status >> kilobytes;
    return kilobytes;
}

} // namespace

EventLog::EventLog(const std::string& target, Instant processStart)
    : target_(target), processStart_(processStart)
{
    if (target == "-") {
        stream_ = &std::cout;
    } else if (!target.empty()) {
        for (const std::string& file : {target, target + ".old"})
            requireReplaceable(file, [](std::string_view bytes) { return bytes.starts_with(R"({"t":)"); });
        file_.open(target);
        if (!file_)
            throw std::runtime_error("cannot write the event log " + target + ": " + std::strerror(errno));
        stream_ = &file_;
    }
}

void EventLog::write(std::string_view event, const Json& fields)
{
    if (!stream_)
        return;
    Json line{{"t", rounded((Clock::now() - processStart_).count())}, {"event", event}};
    line.update(fields);
    stream_->clear(); // a disk that was full may have room again
    *stream_ << line.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
    if (stream_ == &file_ && file_.tellp() > mostEventBytes) {
        file_.close();
        std::error_code startAgainAnyway;
        rename(target_, target_.string() + ".old", startAgainAnyway);
        file_.open(target_);
    }
}

void EventLog::ready()
{
    write("ready", Json::object());
}

void EventLog::report(const kiosk::Report& report)
{
    std::visit(
        Overloaded{[this](const kiosk::ScreenChanged& screen) { write("screen", {{"name", screen.name}}); },
                   [this](const kiosk::CodeAccepted& code) { write("code", fieldsOf(code)); },
                   [this](const kiosk::Steered& steered) { write("steer", fieldsOf(steered)); },
                   [this](const kiosk::Calibrated& result) { write("calibrated", fieldsOf(result)); },
                   [this](const kiosk::GameMoved& moved) { write("game", fieldsOf(moved)); },
                   [this](const kiosk::Reloaded& reload) { write("reload", {{"ok", reload.ok}}); },
                   [this](const kiosk::ClipFault& clip) {
                       clipFailed_ = true;
                       fault("clip", clip.message);
                   }},
        report);
}

void EventLog::played(const kiosk::PlayClip& clip, Seconds latency)
{
    Json fields{{"role", nameOf(clip.role, {"intro", "idle", "item", "unknown"})}, {"file", clip.name}};
    if (clip.role == kiosk::Role::Item)
        fields.update({{"code", clip.code}, {"latency_ms", rounded(Milliseconds(latency).count())}});
    write("play", fields);
    if (std::exchange(clipFailed_, false))
        write("recovered", {{"part", "clip"}, {"message", clip.name + " is playing"}});
}

void EventLog::started(const kiosk::PlayClip& clip, const StartTimes& times)
{
    const auto milliseconds = [](Seconds time) { return Json(rounded(Milliseconds(time).count())); };
    write("started", {{"code", clip.code},
                      {"readiness", nameOf(times.readiness, {"cold", "cached", "pooled"})},
                      {"latency_ms", milliseconds(times.firstFrame)},
                      {"motion_ms", times.motion ? milliseconds(*times.motion) : Json()},
                      {"sound_ms", milliseconds(times.sound)}});
}

void EventLog::fault(std::string_view part, const std::string& message)
{
    log::warning(message);
    write("fault", {{"part", part}, {"message", message}});
}

void EventLog::problems(const Problems& problems)
{
    for (const Problem& problem : problems)
        problem.level == Problem::Level::Error ? fault("content", problem.describe())
                                               : log::warning(problem.describe());
}

void EventLog::showLoaded(const Problems& found)
{
    problems(found);
    if (std::exchange(showFaulty_, anyError(found)) && !anyError(found))
        write("recovered", {{"part", "content"}, {"message", "the show has been mended"}});
}

void EventLog::deviceNews(const DeviceNews& news)
{
    const char* part = nameOf(news.device, {"camera", "audio", "midi", "store", "display"});
    if (!news.working) {
        troubles_[news.device] = news.message;
        return fault(part, news.message);
    }
    troubles_.erase(news.device);
    log::info(news.message);
    write("recovered", {{"part", part}, {"message", news.message}});
}

void EventLog::stick(const kiosk::StickNotice& notice)
{
    using Phase = kiosk::StickNotice::Phase;
    if (notice.phase != Phase::None)
        (notice.phase == Phase::Refused ? log::warning : log::info)("stick: " + notice.headline + ". " +
                                                                    joined(notice.details, {}, " "));
    write("stick",
          {{"phase", nameOf(notice.phase, {"gone", "remark", "working", "done", "refused", "waiting"})},
           {"message", notice.headline},
           {"details", notice.details}});
}

void EventLog::summary(const Summary& summary)
{
    troubles_.clear();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const auto secondsOf = [](const timeval& time) { return time.tv_sec + time.tv_usec / 1e6; };
    write("summary", {{"seconds", rounded(summary.ranFor.count())},
                      {"frames",
                       {{"shown", summary.drawing.count()},
                        {"dropped", summary.droppedFrames},
                        {"captured", summary.camera.captured},
                        {"tracked", summary.camera.tracked},
                        {"scanned", summary.camera.scanned}}},
                      {"draw_ms", fieldsOf(summary.drawing)},
                      {"steer_latency_ms", fieldsOf(summary.steering)},
                      {"play_latency_ms", fieldsOf(summary.playing)},
                      {"motion_latency_ms", fieldsOf(summary.moving)},
                      {"sound_latency_ms", fieldsOf(summary.sounding)},
                      {"cpu_seconds", rounded(secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime))},
                      {"peak_memory_mb", peakKilobytes() / 1024}});
}

} // namespace curio::runtime
