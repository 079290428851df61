#pragma once

#include <gst/gst.h>

namespace curio::media {

/// Watches the elements that join a clip's pipeline, and posts an error on its bus instead of letting them
/// follow a playlist or decode an oversized picture. Also caps the decoders' threads, and spares them
/// needless frames.
void guardPipeline(GstElement& pipeline, bool still);

/// The errors that the guards post, whose text is meant for staff.
GQuark refusalDomain();

} // namespace curio::media
