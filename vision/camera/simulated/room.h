#pragma once

#include "common/image/picture.h"

namespace curio::vision {

inline constexpr PixelSize roomSize{640, 480};

/// An empty museum gallery. Its colours are muted, so that a ball of any colour stands out.
Picture drawRoom();

} // namespace curio::vision
