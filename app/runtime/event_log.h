#pragma once

#include "app/health/checkup.h"
#include "app/kiosk/commands.h"
#include "app/runtime/latencies.h"
#include "common/device_news.h"
#include "media/player.h"
#include "vision/eyes.h"

#include <nlohmann/json_fwd.hpp>

#include <fstream>

namespace curio::runtime {

struct Summary {
    Seconds ranFor{0};
    vision::FrameCounts camera;
    Latencies drawing;              ///< of each picture shown
    Latencies steering;             ///< a camera frame arrives, to its paddle on screen
    Latencies playing;              ///< a code is accepted, to its clip on screen
    Latencies moving;               ///< and to its second frame
    Latencies sounding;             ///< and to its sound in the mix
    std::int64_t droppedFrames = 0; ///< of clips: decoded, but never shown
};

/// How long an item took, from its code's acceptance.
struct StartTimes {
    media::Readiness readiness = media::Readiness::Cold;
    Seconds firstFrame{0};
    std::optional<Seconds> motion; ///< nothing for a picture or a sound file
    Seconds sound{0};
};

/// The event log: one JSON object a line, flushed. Faults are also told on standard error.
/// A file that reaches 64 MB is renamed to NAME.old, and begun again.
class EventLog {
public:
    /// `target` is a file, `-` for standard output, or empty for no log. Throws std::runtime_error if it
    /// cannot be made.
    EventLog(const std::string& target, Instant processStart);

    void ready();
    void report(const kiosk::Report& report);
    void played(const kiosk::PlayClip& clip, Seconds latency);
    void started(const kiosk::PlayClip& clip, const StartTimes& times);
    void fault(std::string_view part, const std::string& message);
    void problems(const Problems& problems);
    /// The same for the show, and `recovered` once a show with errors has none.
    void showLoaded(const Problems& found);
    void deviceNews(const DeviceNews& news);
    void stick(const kiosk::StickNotice& notice);
    /// The last event of a run. Parts that are made afresh tell their troubles afresh.
    void summary(const Summary& summary);
    /// As last told.
    const health::Troubles& troubles() const { return troubles_; }

private:
    void write(std::string_view event, const nlohmann::ordered_json& fields);

    std::filesystem::path target_;
    std::ofstream file_;
    std::ostream* stream_ = nullptr;
    Instant processStart_;
    health::Troubles troubles_;
    bool clipFailed_ = false;
    bool showFaulty_ = false;
};

} // namespace curio::runtime
