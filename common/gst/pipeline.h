#pragma once

#include "common/gst/handles.h"

#include <string>

namespace curio::gst {

/// Starts GStreamer. Any thread may call it, any number of times; the first call on a machine can take
/// seconds.
void initialise();

/// Whether a decoder is installed for these caps, such as "video/x-h264".
bool canDecode(const char* caps);

/// What an error message says went wrong.
std::string errorText(GstMessage& message);

} // namespace curio::gst
