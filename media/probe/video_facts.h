#pragma once

#include "media/probe/probe.h"

#include <gst/gst.h>

namespace curio::media {

/// Read off the video decoder of a pipeline that has pre-rolled.
VideoFacts videoFactsOf(GstElement& pipeline, PixelSize size);

} // namespace curio::media
