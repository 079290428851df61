#pragma once

#include <gst/gst.h>

namespace curio::media {

/// To start at `from`, a decoder decodes every frame since the last keyframe. This drops from its input
/// those H.264 frames before `from` that no other frame refers to.
void skipDisposableFrames(GstPad& decoderInput);

} // namespace curio::media
