// The lines of the event log, but for faults.
#pragma once

#include "app/kiosk/commands.h"
#include "app/logging/latencies.h"
#include "media/player/player.h"
#include "vision/pipeline.h"

namespace curio::logging {
class EventLog;
}

namespace curio::runtime {

using logging::EventLog;
using logging::Latencies;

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

void logReport(EventLog& events, const kiosk::Report& report);
void logPlayed(EventLog& events, const kiosk::PlayClip& clip, Seconds latency);
void logStarted(EventLog& events, const kiosk::PlayClip& clip, const StartTimes& times);
void logStick(EventLog& events, const kiosk::StickNotice& notice);

/// Without its link or PIN.
void logEditor(logging::EventLog& events, const kiosk::EditorNotice& notice);
void logSummary(EventLog& events, const Summary& summary);

} // namespace curio::runtime
