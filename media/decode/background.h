// Decoding that gives way to everything else.
#pragma once

#include <gst/gst.h>

namespace curio::media {

/// Lowers the priority of the calling thread, and of those that it starts, for good.
void moveToBackground();

/// Given a pipeline's stream-status message, has the task that it announces run on a new thread. GStreamer
/// otherwise reuses its threads, and one that had been lowered could never be raised for a clip that plays.
void giveTaskItsOwnThread(GstMessage& status);

} // namespace curio::media
