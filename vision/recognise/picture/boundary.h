#pragma once

#include "common/image/picture.h"
#include "vision/recognise/outline.h"

#include <optional>

namespace curio::vision::picture {

/// The corners, clockwise, of the flat thing that a photo shows on a table or a margin. Nothing if it fills
/// the photo.
std::optional<Corners> findBoundary(const Picture& photo);

} // namespace curio::vision::picture
