#pragma once

#include "common/image/picture.h"

namespace curio::media {

/// A copy of the picture with at most a quarter of the pixels of 1080p. Fifty full frames would cost as much
/// as three loaded clips, and this copy is only seen for a moment, in a cross-fade.
Picture downscaled(const Picture& picture);

} // namespace curio::media
