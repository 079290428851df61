#pragma once

#include "common/gst/handles.h"
#include "common/time.h"

#include <string>

namespace curio::gst {

/// Starts GStreamer. Any thread may call it, any number of times; the first call on a machine can take
/// seconds.
void initialise();

/// The pipeline that gst-launch would make of this text. Throws std::runtime_error.
Object<GstElement> parse(const std::string& description);

/// Throws std::runtime_error if the bin has no such element.
Object<GstElement> elementNamed(GstElement& bin, const char* name);

Error errorOf(GstMessage& message);

inline Seconds secondsOf(GstClockTime time)
{
    return std::chrono::nanoseconds(time);
}

} // namespace curio::gst
