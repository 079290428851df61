#include "app/runtime/event_reports.h"

#include "app/logging/event_log.h"
#include "app/logging/log.h"
#include "common/overloaded.h"
#include "common/text/text.h"

#include <sys/resource.h>

namespace curio::runtime {

using Json = EventLog::Fields;
using logging::rounded;

namespace {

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

Json fieldsOf(const kiosk::GameEvent& moved)
{
    Json fields{{"name", moved.game},
                {"phase", nameOf(moved.phase, {"start", "score", "level", "over"})},
                {"score", moved.score}};
    if (moved.phase == kiosk::GameEvent::Phase::Over)
        fields["won"] = moved.success;
    if (moved.phase == kiosk::GameEvent::Phase::Level)
        fields.update({{"seconds", rounded(moved.levelTime.count())}, {"success", moved.success}});
    return fields;
}

Json fieldsOf(const kiosk::ActivityEvent& event)
{
    Json fields{{"name", event.activity.name}, {"phase", event.report.phase}};
    for (const auto& [name, number] : event.report.numbers)
        fields[std::string(name)] = number;
    return fields;
}

Json fieldsOf(const kiosk::CodeAccepted& code)
{
    Json fields{{"known", code.known}, {"by", nameOf(code.by)}};
    if (code.staffCommand)
        fields["command"] = content::nameOf(*code.staffCommand);
    if (code.text)
        fields["text"] = *code.text;
    return fields;
}

Json fieldsOf(const kiosk::Calibrated& calibrated)
{
    const auto& [from, to] = calibrated.reach;
    Json fields{{"ball", hexOf(calibrated.ball)},
                {"left", rounded(from.x)},
                {"right", rounded(to.x)},
                {"top", rounded(from.y)},
                {"bottom", rounded(to.y)}};
    if (calibrated.secondBall)
        fields["second_ball"] = hexOf(*calibrated.secondBall);
    return fields;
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

void logReport(EventLog& events, const kiosk::Report& report)
{
    std::visit(
        Overloaded{
            [&](const kiosk::ScreenChanged& screen) {
                events.write("screen", {{"name", nameOf(screen.id)}});
            },
            [&](const kiosk::CodeAccepted& code) { events.write("code", fieldsOf(code)); },
            [&](const kiosk::Steered& steered) { events.write("steer", fieldsOf(steered)); },
            [&](const kiosk::Calibrated& result) { events.write("calibrated", fieldsOf(result)); },
            [&](const kiosk::GameEvent& moved) { events.write("game", fieldsOf(moved)); },
            [&](const kiosk::Reloaded& reload) { events.write("reload", {{"ok", reload.ok}}); },
            [&](const kiosk::LanguageChanged& now) { events.write("language", {{"name", now.language}}); },
            [&](const kiosk::ActivityEvent& event) { events.write(event.activity.kind, fieldsOf(event)); },
            [&](const kiosk::BubblePopped&) { events.write("bubble"); }, [](const kiosk::ClipFault&) {}},
        report);
}

void logPlayed(EventLog& events, const kiosk::PlayClip& clip, Seconds latency)
{
    Json fields{{"role", nameOf(clip.role, {"intro", "idle", "item", "unknown", "finale", "clue"})},
                {"file", clip.name}};
    if (clip.role == kiosk::Role::Item)
        fields.update({{"code", clip.code}, {"latency_ms", rounded(Milliseconds(latency).count())}});
    events.write("play", fields);
}

void logStarted(EventLog& events, const kiosk::PlayClip& clip, const StartTimes& times)
{
    const auto milliseconds = [](Seconds time) { return Json(rounded(Milliseconds(time).count())); };
    events.write("started", {{"code", clip.code},
                             {"readiness", nameOf(times.readiness, {"cold", "cached", "pooled"})},
                             {"latency_ms", milliseconds(times.firstFrame)},
                             {"motion_ms", times.motion ? milliseconds(*times.motion) : Json()},
                             {"sound_ms", milliseconds(times.sound)}});
}

void logEditor(EventLog& events, const kiosk::EditorNotice& notice)
{
    events.write("editor", {{"phase", nameOf(notice.phase, {"closed", "refused", "failed", "starting",
                                                            "pairing", "open", "capturing"})}});
}

void logStick(EventLog& events, const kiosk::StickNotice& notice)
{
    using Phase = kiosk::StickNotice::Phase;
    if (notice.phase != Phase::None)
        (notice.phase == Phase::Refused ? log::fault : log::info)("stick: " + notice.headline + ". " +
                                                                  joined(notice.details, {}, " "));
    events.write("stick", {{"phase", nameOf(notice.phase,
                                            {"gone", "remark", "working", "done", "refused", "waiting"})},
                           {"message", notice.headline},
                           {"details", notice.details}});
}

void logSummary(EventLog& events, const Summary& summary)
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const auto secondsOf = [](const timeval& time) { return time.tv_sec + time.tv_usec / 1e6; };
    events.write("summary", {{"seconds", rounded(summary.ranFor.count())},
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
