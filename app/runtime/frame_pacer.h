#pragma once

#include "common/time.h"

namespace curio::runtime {

/// Decides when to draw. A new frame of a clip, or a new observation of the ball in a game, is drawn at once;
/// animation fills in between such leading pictures at 60 a second. A free-running
/// timer would add half a frame of delay to each, or draw nearly everything twice.
class FramePacer {
public:
    enum class Lead { None, Clip, Ball };

    void drew(Instant at, Lead lead)
    {
        lastDrawn_ = at;
        if (lead != Lead::None) {
            lead_ = lead;
            lastLed_ = at;
        }
    }

    /// When the next picture is due, unless a leading one comes first.
    Instant due() const
    {
        if (lastDrawn_ - lastLed_ > leadMemory)
            return lastDrawn_ + frameTime;
        if (lead_ == Lead::Clip)
            return lastDrawn_ + slowestClipFrame;
        return lastDrawn_ + frameTime + (lastDrawn_ > lastLed_ ? cameraJitter : 0s);
    }

private:
    static constexpr Seconds frameTime{1.0 / 60};
    static constexpr Seconds slowestClipFrame = 50ms;
    static constexpr Seconds cameraJitter = 4ms;
    static constexpr Seconds leadMemory = 30ms;

    Instant lastDrawn_;
    Instant lastLed_;
    Lead lead_ = Lead::None;
};

} // namespace curio::runtime
