// Reading what comes out of a clip's pipeline.
#pragma once

#include "common/gst/handles.h"
#include "common/time.h"

#include <optional>
#include <string>

namespace curio::media {

inline Seconds secondsOf(GstClockTime time)
{
    return std::chrono::nanoseconds(time);
}

/// When the sample is due, counted from where playing began; nothing if the file does not say.
std::optional<Seconds> startOf(const gst::Sample& sample);

/// How long a video frame stays.
Seconds durationOf(const gst::Sample& sample);

/// What an error message from the pipeline means for staff.
std::string explainError(GstMessage& message);

} // namespace curio::media
