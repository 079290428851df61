#pragma once

#include <gst/gst.h>

namespace curio::media {

/// To start at `from`, a decoder works through every frame since the last keyframe. This keeps from its input
/// those H.264 frames before `from` that no other frame refers to.
void skipFramesNobodyNeeds(GstPad& decoderInput);

} // namespace curio::media
