#pragma once

#include "app/health/faults.h"
#include "app/runtime/event_reports.h"

namespace curio::runtime {

/// Follows each clip from the request to the screen: logs its start, and counts the frames that it drops.
class ClipTimer {
public:
    ClipTimer(EventLog& events, health::FaultRegistry& faults, Summary& summary)
        : events_(events), faults_(faults), summary_(summary)
    {}

    void asked(const kiosk::PlayClip& clip, Instant now) { start_ = {clip, now}; }
    void stopped() { start_.reset(); }

    /// Call it after each picture that has reached the screen.
    void shown(const media::ClipView& view, Instant now);

    /// Whether a clip has been asked for and is not yet on screen.
    bool waiting() const { return start_ && !start_->firstFrame; }

private:
    struct Start {
        kiosk::PlayClip clip;
        Instant askedAt;
        std::optional<Seconds> firstFrame;
    };

    void countDropped(const media::ClipView& view);
    void finishStart(const media::ClipView& view, Instant now);

    EventLog& events_;
    health::FaultRegistry& faults_;
    Summary& summary_;
    std::optional<Start> start_;            ///< until all of it has been logged
    std::optional<kiosk::PlayClip> slides_; ///< the clip in view, if it has any
    std::size_t slide_ = 0;
    media::PlayId lastPlay_{};
    std::int64_t nextFrame_ = 0;
};

} // namespace curio::runtime
